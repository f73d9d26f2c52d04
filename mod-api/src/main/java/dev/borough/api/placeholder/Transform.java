package dev.borough.api.placeholder;

import dev.borough.api.ecs.Component;
import dev.borough.api.ghost.GhostField;

/** Where an object is, in the world: metres and degrees, with y up. A yaw of 90 turns +z to +x. */
@Component("borough:transform")
public final class Transform {
    @GhostField(quantization = 100, smoothing = GhostField.Smoothing.LINEAR)
    public float x;

    @GhostField(quantization = 100, smoothing = GhostField.Smoothing.LINEAR)
    public float y;

    @GhostField(quantization = 100, smoothing = GhostField.Smoothing.LINEAR)
    public float z;

    @GhostField(quantization = 10, smoothing = GhostField.Smoothing.DEGREES)
    public float yaw;

    @GhostField(quantization = 10, smoothing = GhostField.Smoothing.DEGREES)
    public float pitch;

    @GhostField(quantization = 10, smoothing = GhostField.Smoothing.DEGREES)
    public float roll;

    public static Transform at(float x, float y, float z) {
        Transform transform = new Transform();
        transform.x = x;
        transform.y = y;
        transform.z = z;
        return transform;
    }
}
