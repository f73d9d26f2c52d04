package dev.borough.api.placeholder;

import dev.borough.api.ecs.Entity;
import java.util.List;

/** What names a prefab. Its other data is in the components of {@link #entity()}. */
public interface PrefabInfo {
    /** Such as {@code base:oak}. */
    String id();

    /** The name shown to players. */
    String name();

    /** The name in a language such as {@code de-AT}, or else in {@code de}, or else {@link #name()}. */
    String name(String language);

    boolean hasTag(String tag);

    /** In alphabetical order. */
    List<String> tags();

    Entity entity();
}
