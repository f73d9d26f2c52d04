package dev.borough.api.save;

import dev.borough.api.ecs.Component;

/** On the {@link Scene}'s entity: where a player is looking. At first there is one, in the middle of the map. */
@Component(value = "borough:viewpoint", buffer = true)
public final class Viewpoint {
    public float x;
    public float z;
}
