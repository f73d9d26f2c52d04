package dev.borough.api.base;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;

/** People who live in one {@link Building}. They are an entity, but no object, and they leave when their home goes. */
@Component("base:household")
public final class Household {
    public Entity home = Entity.NONE;

    /** A building, or none. */
    public Entity job = Entity.NONE;

    /** What they go to work in. It may not exist. */
    public Entity commuter = Entity.NONE;
}
