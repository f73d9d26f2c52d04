package dev.borough.examples.snowfall;

import dev.borough.api.ecs.Component;
import dev.borough.api.ghost.GhostField;

/** Snow on an object. Saves, exports and data files know it as {@code snowfall:snow}. */
@Component("snow")
public final class Snow {
    /** In metres. */
    @GhostField(quantization = 100)
    public float depth;

    public static Snow of(float depth) {
        Snow snow = new Snow();
        snow.depth = depth;
        return snow;
    }
}
