package dev.borough.api.possession;

import dev.borough.api.ecs.Component;

/** A controller's aim, in degrees, which it keeps from one pawn to the next. */
@Component("base:control_rotation")
public final class ControlRotation {
    public float yaw;
    public float pitch;
}
