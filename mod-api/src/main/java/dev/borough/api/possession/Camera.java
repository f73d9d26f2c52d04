package dev.borough.api.possession;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Derived;

/** On a controller: what its player sees, as of the last {@code LATE_UPDATE}. Up is a positive pitch. */
@Derived
@Component("base:camera")
public final class Camera {
    /** False while there is nothing to follow. The pose is then the last one. */
    public boolean isFollowing;

    public float x;
    public float y;
    public float z;
    public float yaw;
    public float pitch;

    /** 0 until it has first followed something. */
    public float fieldOfView;
}
