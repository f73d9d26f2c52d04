/** An example of a write group, of {@code Look}, and of actions. */
@NullMarked
package dev.borough.examples.treekeeper;

import org.jspecify.annotations.NullMarked;
