/**
 * Multiplayer. The host runs the city, and each guest has a copy of its ghosts: the entities that hold a replicated component. A mod says what
 * replicates with annotations, and how a prefab is sent with {@link dev.borough.api.ghost.Ghost} in its data. It writes no network code.
 */
@NullMarked
package dev.borough.api.ghost;

import org.jspecify.annotations.NullMarked;
