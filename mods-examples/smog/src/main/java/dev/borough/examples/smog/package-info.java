/** An example of the rest of the API: a grid, singletons, a subscription, a write group, prefab edits, a service and an event. */
@NullMarked
package dev.borough.examples.smog;

import org.jspecify.annotations.NullMarked;
