package dev.borough.api.placeholder;

import dev.borough.api.ecs.Component;

/** Tags an entity that is destroyed, with all that it owns, at the end of the tick or frame. */
@Component("borough:deleted")
public final class Deleted {}
