/**
 * Entities, components and systems.
 *
 * <p>A system declares what it reads and writes on a {@link dev.borough.api.ecs.SystemSetup}, and gets queries and
 * lookups in return. Those hand out copies and store back what was written, so a mod never holds a reference into
 * storage. Creating and destroying entities and adding and removing components go through a {@link
 * dev.borough.api.ecs.CommandBuffer}.
 */
@NullMarked
package dev.borough.api.ecs;

import org.jspecify.annotations.NullMarked;
