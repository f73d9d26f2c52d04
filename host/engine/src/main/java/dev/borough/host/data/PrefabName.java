package dev.borough.host.data;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;

/** Names the entity of a prefab, a theme or a condition. Mods cannot reach it, so those entities stay what they are. */
@Component(value = "borough:prefab_name", prefabOnly = true)
public final class PrefabName {
    public String id = "";
    public String name = "";

    /** Separated by spaces. */
    public String tags = "";

    public Role role = Role.PREFAB;

    /** The theme that this theme extends. */
    public Entity parent = Entity.NONE;

    /** Of the data that the entity was made from. While that stays the same, a save's edits to the entity are kept. */
    public long fingerprint;

    /** What a named entity is. */
    public enum Role {
        PREFAB,
        THEME,
        CONDITION
    }
}
