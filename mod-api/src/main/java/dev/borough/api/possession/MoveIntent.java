package dev.borough.api.possession;

import dev.borough.api.ecs.Component;
import dev.borough.api.ghost.GhostComponent;

/** What a controller wants. A possessed pawn has a copy, which is overwritten each frame and cleared on release. */
@GhostComponent(to = GhostComponent.Recipient.OWNER)
@Component("base:move_intent")
public final class MoveIntent {
    /** A button: twice as fast. */
    public static final int HURRY = 1;

    /** A button: stop. */
    public static final int BRAKE = 2;

    /** From -1 to 1. */
    public float forward;

    /** From -1 to 1. A vehicle turns, and a walker steps aside. */
    public float right;

    /** The aim. A walker faces this way; in a vehicle it counts from straight ahead. */
    public float yaw;

    /** Up is positive. */
    public float pitch;

    public int buttons;
}
