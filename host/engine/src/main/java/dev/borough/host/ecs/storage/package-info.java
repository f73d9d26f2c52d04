/**
 * Where entities live. An {@link dev.borough.host.ecs.storage.Archetype} is a set of component types, and keeps its
 * entities in {@link dev.borough.host.ecs.storage.Chunk}s. {@link dev.borough.host.ecs.storage.Slots} finds an entity's
 * row from its handle. Structure changes only through {@link dev.borough.host.ecs.storage.Storage}, many rows at a
 * time, on one thread, while nothing else runs.
 */
@NullMarked
package dev.borough.host.ecs.storage;

import org.jspecify.annotations.NullMarked;
