package dev.borough.api.possession;

import dev.borough.api.ecs.Component;
import dev.borough.api.ghost.GhostComponent;

/** A controller's aim, in degrees, which it keeps from one pawn to the next. */
@GhostComponent(to = GhostComponent.Recipient.OWNER)
@Component("base:control_rotation")
public final class ControlRotation {
    public float yaw;
    public float pitch;
}
