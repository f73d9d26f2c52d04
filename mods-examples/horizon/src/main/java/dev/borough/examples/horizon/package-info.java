/** An example of a baking system, and of streaming by the metadata that it stores. */
@NullMarked
package dev.borough.examples.horizon;

import org.jspecify.annotations.NullMarked;
