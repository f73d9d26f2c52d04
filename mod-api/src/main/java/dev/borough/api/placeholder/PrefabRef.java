package dev.borough.api.placeholder;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;

/** The prefab that an object was made from, or whose variations a {@link Placeholder} stands in for. */
@Component("borough:prefab_ref")
public final class PrefabRef {
    public Entity prefab = Entity.NONE;

    public static PrefabRef of(Entity prefab) {
        PrefabRef ref = new PrefabRef();
        ref.prefab = prefab;
        return ref;
    }
}
