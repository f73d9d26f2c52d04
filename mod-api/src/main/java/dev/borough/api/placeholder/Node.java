package dev.borough.api.placeholder;

import dev.borough.api.ecs.Component;
import dev.borough.api.ghost.GhostField;

/** A corner of an area, or a point along a {@link Strip}, in the world. */
@Component(value = "borough:node", buffer = true)
public final class Node {
    @GhostField(quantization = 100)
    public float x;

    @GhostField(quantization = 100)
    public float y;

    @GhostField(quantization = 100)
    public float z;

    public static Node at(float x, float y, float z) {
        Node node = new Node();
        node.x = x;
        node.y = y;
        node.z = z;
        return node;
    }
}
