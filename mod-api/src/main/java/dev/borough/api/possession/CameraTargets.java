package dev.borough.api.possession;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ghost.GhostComponent;

/** On a shot. While it is a player's, both are set to their pawn each frame, or to none. */
@GhostComponent
@Component("base:camera_targets")
public final class CameraTargets {
    public Entity follow = Entity.NONE;
    public Entity lookAt = Entity.NONE;
}
