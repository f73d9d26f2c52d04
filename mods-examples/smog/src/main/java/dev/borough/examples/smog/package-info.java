/** An example of the rest of the ECS: a grid, singletons, lookups, a subscription and a write group. */
@NullMarked
package dev.borough.examples.smog;

import org.jspecify.annotations.NullMarked;
