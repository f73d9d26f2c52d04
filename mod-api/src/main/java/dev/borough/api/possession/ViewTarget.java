package dev.borough.api.possession;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ghost.GhostComponent;
import dev.borough.api.ghost.GhostField;

/** On a controller: the entity with the {@link CameraShot} that its player sees through. */
@GhostComponent(to = GhostComponent.Recipient.OWNER)
@Component("base:view_target")
public final class ViewTarget {
    @GhostField
    public Entity shot = Entity.NONE;
}
