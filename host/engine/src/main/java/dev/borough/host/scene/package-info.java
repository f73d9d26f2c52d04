/**
 * A city's way in and out: {@link dev.borough.host.scene.MapReader} fills a new world from a map, and {@link
 * dev.borough.host.scene.ObjectLines} exports its objects. Saves are in {@code save}.
 */
@NullMarked
package dev.borough.host.scene;

import org.jspecify.annotations.NullMarked;
