/** An example of a component, and of systems that change structure through command buffers. */
@NullMarked
package dev.borough.examples.snowfall;

import org.jspecify.annotations.NullMarked;
