package dev.borough.host.data;

import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.PrefabInfo;
import java.util.List;
import java.util.Set;

/** A prefab, theme or condition of one city. */
public final class Named implements PrefabInfo {
    /** Its place among the city's {@linkplain PrefabTable#size named entities}, for tables. */
    public final int index;

    public final long stableId;
    public final PrefabName.Role role;
    public final Entity parent;

    /** False for what a save holds and no loaded mod defines. */
    public final boolean isDefined;

    /** Whether it is the pick that leaves a site empty. */
    public final boolean isNothing;

    private final Entity entity;
    private final String id;
    private final String name;
    private final Set<String> tags;

    Named(int index, Entity entity, long stableId, PrefabName names, boolean isDefined) {
        this.index = index;
        this.entity = entity;
        this.stableId = stableId;
        this.isDefined = isDefined;
        role = names.role;
        parent = names.parent;
        id = names.id;
        isNothing = id.equals(PrefabData.NOTHING);
        name = names.name;
        tags = names.tags.isEmpty() ? Set.of() : Set.copyOf(List.of(names.tags.split(" ")));
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean hasTag(String tag) {
        return tags.contains(tag);
    }

    @Override
    public Entity entity() {
        return entity;
    }

    @Override
    public String toString() {
        return id;
    }
}
