/** An example of what the checker refuses. None of it ever runs. */
@NullMarked
package dev.borough.examples.rogue;

import org.jspecify.annotations.NullMarked;
