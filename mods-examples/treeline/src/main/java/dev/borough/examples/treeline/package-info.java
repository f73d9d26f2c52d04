/** An example of placeholder hooks. */
@NullMarked
package dev.borough.examples.treeline;

import org.jspecify.annotations.NullMarked;
