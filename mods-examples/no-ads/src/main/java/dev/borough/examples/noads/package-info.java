/** An example of a veto by tag. */
@NullMarked
package dev.borough.examples.noads;

import org.jspecify.annotations.NullMarked;
