package dev.borough.api.placeholder;

import dev.borough.api.ecs.Component;

/** The position and rotation that a {@link CreationDefinition} asks for. It becomes the {@link Transform}. */
@Component("borough:object_definition")
public final class ObjectDefinition {
    public float x;
    public float y;
    public float z;
    public float yaw;
    public float pitch;
    public float roll;

    public static ObjectDefinition at(float x, float y, float z) {
        ObjectDefinition pose = new ObjectDefinition();
        pose.x = x;
        pose.y = y;
        pose.z = z;
        return pose;
    }
}
