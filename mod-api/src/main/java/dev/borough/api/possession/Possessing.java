package dev.borough.api.possession;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;

/** On a controller. Its pawn has the other half of the link. */
@Component("base:possessing")
public final class Possessing {
    public Entity pawn = Entity.NONE;
}
