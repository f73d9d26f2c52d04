package dev.borough.api.placeholder;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;

/** A prefab can be picked only where every group of its requirements has at least one member that holds. */
@Component(value = "borough:object_requirement", buffer = true, prefabOnly = true)
public final class ObjectRequirementElement {
    /** The entity of a theme or condition. None never holds. */
    public Entity requirement = Entity.NONE;

    public int group;
}
