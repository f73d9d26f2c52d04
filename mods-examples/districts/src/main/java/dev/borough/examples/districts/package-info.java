/** An example of a theme by area. */
@NullMarked
package dev.borough.examples.districts;

import org.jspecify.annotations.NullMarked;
