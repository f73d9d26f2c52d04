package dev.borough.api.placeholder;

import dev.borough.api.ecs.Component;

/** A prefab's weight among the variations of a placeholder. A prefab without it weighs 100. */
@Component(value = "borough:spawnable_object", prefabOnly = true)
public final class SpawnableObjectData {
    public static final int MAX_PROBABILITY = 1_000_000;

    /** From 0, which never wins, to {@link #MAX_PROBABILITY}. */
    public int probability = 100;
}
