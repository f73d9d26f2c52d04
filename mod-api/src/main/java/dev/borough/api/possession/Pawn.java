package dev.borough.api.possession;

import dev.borough.api.ecs.Component;
import dev.borough.api.ghost.GhostComponent;
import dev.borough.api.ghost.GhostField;

/** On a vehicle or a citizen: how it moves, on its own and when it is possessed. */
@GhostComponent(mode = GhostComponent.Mode.PREDICTING)
@Component("base:pawn")
public final class Pawn {
    /** Whether it keeps to the pavement, and turns to face the aim. If not, it steers like a car. */
    public boolean walks;

    /** In metres a second. */
    public float topSpeed = 22;

    /** In metres a second, each second. */
    public float acceleration = 8;

    /** In degrees a second. */
    public float turnRate = 90;

    public float eyeHeight = 1.4f;

    /** How fast a player is moving it. */
    @GhostField
    public float speed;
}
