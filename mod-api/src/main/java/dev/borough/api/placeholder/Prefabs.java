package dev.borough.api.placeholder;

import dev.borough.api.ecs.Entity;
import java.util.List;
import java.util.Optional;

/** Finds prefabs. It may be kept, and used from any system or hook. An id without a colon is the mod's own. */
public interface Prefabs {
    /** Fails, with the nearest id, if there is no such prefab. */
    PrefabInfo get(String id);

    /** For the prefabs of an optional dependency. */
    Optional<PrefabInfo> find(String id);

    /** By id. */
    List<PrefabInfo> all();

    /** The prefab that a {@link PrefabRef} points at. Fails if the entity is no prefab. */
    PrefabInfo of(Entity prefab);
}
