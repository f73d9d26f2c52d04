package dev.borough.api.base;

import dev.borough.api.ecs.Component;
import dev.borough.api.ghost.GhostComponent;

/** The straight leg that an object is on, towards one of its {@link Waypoint}s. Join its write group to move the object yourself. */
@GhostComponent
@Component("base:motion")
public final class Motion {
    // In metres a tick.
    public float dx;
    public float dy;
    public float dz;

    public int ticksLeft;

    /** The index of the waypoint after the one that this leg leads to. */
    public int next;
}
