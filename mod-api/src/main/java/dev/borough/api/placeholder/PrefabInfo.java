package dev.borough.api.placeholder;

import dev.borough.api.ecs.Entity;

/** What names a prefab. Its other data is in the components of {@link #entity()}. */
public interface PrefabInfo {
    /** Such as {@code base:oak}. */
    String id();

    /** The name shown to players. */
    String name();

    boolean hasTag(String tag);

    Entity entity();
}
