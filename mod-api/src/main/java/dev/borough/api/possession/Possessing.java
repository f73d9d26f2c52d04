package dev.borough.api.possession;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ghost.GhostComponent;
import dev.borough.api.ghost.GhostField;

/** On a controller. Its pawn has the other half of the link. */
@GhostComponent(to = GhostComponent.Recipient.OWNER)
@Component("base:possessing")
public final class Possessing {
    @GhostField
    public Entity pawn = Entity.NONE;
}
