package dev.borough.api.possession;

import dev.borough.api.base.Motion;
import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;

/** On a pawn, which traffic then leaves alone. Its controller has the other half of the link. */
@Component(value = "base:possessed_by", writeGroups = Motion.class)
public final class PossessedBy {
    public Entity controller = Entity.NONE;
}
