/**
 * From mods' data files to prefab entities. {@link dev.borough.host.data.Declared} gathers the files, {@link
 * dev.borough.host.data.Merge} applies inheritance and patches to the JSON itself, so that every value still knows who
 * wrote it and where, and only then is it read into a typed {@link dev.borough.host.data.Catalog}. Code's edits are
 * patches to the same JSON. {@link dev.borough.host.data.PrefabTable} makes the entities, and finds them by id.
 */
@NullMarked
package dev.borough.host.data;

import org.jspecify.annotations.NullMarked;
