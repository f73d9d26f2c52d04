package dev.borough.api.possession;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;

/** On a shot. While it is a player's, both are set to their pawn each frame, or to none. */
@Component("base:camera_targets")
public final class CameraTargets {
    public Entity follow = Entity.NONE;
    public Entity lookAt = Entity.NONE;
}
