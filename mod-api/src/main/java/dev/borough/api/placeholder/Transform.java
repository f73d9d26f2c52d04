package dev.borough.api.placeholder;

import dev.borough.api.ecs.Component;

/** Where an object is, in the world: metres and degrees, with y up. A yaw of 90 turns +z to +x. */
@Component("borough:transform")
public final class Transform {
    public float x;
    public float y;
    public float z;
    public float yaw;
    public float pitch;
    public float roll;

    public static Transform at(float x, float y, float z) {
        Transform transform = new Transform();
        transform.x = x;
        transform.y = y;
        transform.z = z;
        return transform;
    }
}
