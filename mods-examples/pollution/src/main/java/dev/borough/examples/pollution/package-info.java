/** An example of a grid that the base game's objects feed, and that feeds back into its picks. */
@NullMarked
package dev.borough.examples.pollution;

import org.jspecify.annotations.NullMarked;
