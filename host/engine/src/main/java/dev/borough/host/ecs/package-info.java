/**
 * The ECS, from the top: an {@link dev.borough.host.ecs.EntityWorld} holds the entities, and a {@link
 * dev.borough.host.ecs.Scheduler} runs systems over it. Below them, each using only those after it: {@code command},
 * {@code access}, {@code storage} and {@code type}.
 */
@NullMarked
package dev.borough.host.ecs;

import org.jspecify.annotations.NullMarked;
