package dev.borough.api.possession;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;

/** On a controller: the entity with the {@link CameraShot} that its player sees through. */
@Component("base:view_target")
public final class ViewTarget {
    public Entity shot = Entity.NONE;
}
