/**
 * Objects, the prefabs that they are made from, and the placeholders that choose among prefabs.
 *
 * <p>A {@link dev.borough.api.placeholder.Placeholder} is replaced by a {@link
 * dev.borough.api.placeholder.CreationDefinition} of one of its variations, and that definition becomes an object. A
 * mod takes part through data, by editing the components on prefabs, or through {@link
 * dev.borough.api.placeholder.Placeholders}.
 */
@NullMarked
package dev.borough.api.placeholder;

import org.jspecify.annotations.NullMarked;
