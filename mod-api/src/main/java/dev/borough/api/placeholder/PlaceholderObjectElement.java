package dev.borough.api.placeholder;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;

/** One variation of a placeholder prefab. A prefab with this buffer, even an empty one, is a placeholder. */
@Component(value = "borough:placeholder_object", buffer = true, prefabOnly = true)
public final class PlaceholderObjectElement {
    /** The {@link #probability} that leaves the weight to the variation's {@link SpawnableObjectData}. */
    public static final int OWN_PROBABILITY = -1;

    public Entity prefab = Entity.NONE;

    /** The variation's weight in this list alone. */
    public int probability = OWN_PROBABILITY;
}
