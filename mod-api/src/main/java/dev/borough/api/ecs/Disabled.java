package dev.borough.api.ecs;

/** Hides an entity from queries, unless they name this tag or have {@link QueryOption#INCLUDE_DISABLED}. */
@Component("borough:disabled")
public final class Disabled {}
