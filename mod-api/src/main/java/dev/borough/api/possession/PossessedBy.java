package dev.borough.api.possession;

import dev.borough.api.base.Motion;
import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ghost.GhostComponent;
import dev.borough.api.ghost.GhostField;

/** On a pawn, which traffic then leaves alone. Its controller has the other half of the link. */
@GhostComponent(to = GhostComponent.Recipient.OWNER)
@Component(value = "base:possessed_by", writeGroups = Motion.class)
public final class PossessedBy {
    @GhostField
    public Entity controller = Entity.NONE;
}
