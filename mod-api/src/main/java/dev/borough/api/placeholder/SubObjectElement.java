package dev.borough.api.placeholder;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;

/** An object that is created with each object of this prefab, and owned by it. The pose is relative to the owner. */
@Component(value = "borough:sub_object", buffer = true, prefabOnly = true)
public final class SubObjectElement {
    public Entity prefab = Entity.NONE;

    /** Its identity within the owner. When empty, its prefab and pose are. */
    public String key = "";

    public float x;
    public float y;
    public float z;
    public float yaw;
    public float pitch;
    public float roll;
}
