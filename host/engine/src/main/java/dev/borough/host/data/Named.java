package dev.borough.host.data;

import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.PrefabInfo;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A prefab, theme or condition of one city. It changes only while mods are being set up. */
public final class Named implements PrefabInfo {
    /** Its place among the city's named entities, for tables. */
    public final int index;

    public final long stableId;
    public final PrefabName.Role role;
    public final Entity parent;

    /** Whether it is the pick that leaves a site empty. */
    public final boolean isNothing;

    /** False for what a save holds and no loaded mod defines. */
    public boolean isDefined;

    /** By language in lower case. */
    Map<String, String> translations = Map.of();

    private final Entity entity;
    private final String id;
    private String name = "";
    private Set<String> tags = Set.of();

    Named(int index, Entity entity, long stableId, PrefabName names) {
        this.index = index;
        this.entity = entity;
        this.stableId = stableId;
        role = names.role;
        parent = names.parent;
        id = names.id;
        isNothing = id.equals(PrefabData.NOTHING);
        describe(names);
    }

    void describe(PrefabName names) {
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
    public String name(String language) {
        for (String tag = Declared.language(language);
                !tag.isEmpty();
                tag = tag.substring(0, Math.max(0, tag.lastIndexOf('-')))) {
            String translated = translations.get(tag);
            if (translated != null) return translated;
        }
        return name;
    }

    @Override
    public boolean hasTag(String tag) {
        return tags.contains(tag);
    }

    @Override
    public List<String> tags() {
        return tags.stream().sorted().toList();
    }

    @Override
    public Entity entity() {
        return entity;
    }

    @Override
    public String toString() {
        return id;
    }

    /** A mod may key a table of its own by prefabs, whose order must then be the same in every run. */
    @Override
    public int hashCode() {
        return (int) stableId;
    }
}
