package dev.borough.api.base;

import dev.borough.api.ecs.Component;

/** A point of the round that an object with {@link Motion} makes for ever. */
@Component(value = "base:waypoint", buffer = true)
public final class Waypoint {
    public float x;
    public float y;
    public float z;

    /** On the way here, in metres a second. */
    public float speed = 10;

    /** Seconds that are added to the way here. A stop is a point with a delay, in the same place as the last. */
    public float delay;
}
