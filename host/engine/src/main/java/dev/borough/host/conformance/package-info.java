/**
 * The checks that need no test written. A {@code Tour} plays the mod on each map under each theme. A {@code Comparison} then
 * plays each {@code Trial}, and holds its hashes against a plain run's; where they part, it traces both to find the field.
 */
@NullMarked
package dev.borough.host.conformance;

import org.jspecify.annotations.NullMarked;
