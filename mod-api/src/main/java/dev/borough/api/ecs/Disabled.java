package dev.borough.api.ecs;

import dev.borough.api.ghost.GhostComponent;

/** Hides an entity from queries, unless they name this tag or have {@link QueryOption#INCLUDE_DISABLED}. */
@GhostComponent
@Component("borough:disabled")
public final class Disabled {}
