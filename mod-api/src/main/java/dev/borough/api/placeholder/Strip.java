package dev.borough.api.placeholder;

import dev.borough.api.ecs.Component;
import dev.borough.api.ghost.GhostField;

/** Makes an object's {@link Node}s the centre line of a road or river, rather than the outline of an area. */
@Component("borough:strip")
public final class Strip {
    @GhostField(quantization = 100)
    public float width;
}
