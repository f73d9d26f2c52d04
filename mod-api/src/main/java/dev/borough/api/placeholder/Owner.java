package dev.borough.api.placeholder;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;

/** The entity that this one belongs to. When that entity is destroyed, so is this one. */
@Component("borough:owner")
public final class Owner {
    public Entity entity = Entity.NONE;

    public static Owner of(Entity entity) {
        Owner owner = new Owner();
        owner.entity = entity;
        return owner;
    }
}
