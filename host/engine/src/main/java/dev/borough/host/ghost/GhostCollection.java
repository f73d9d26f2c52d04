package dev.borough.host.ghost;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ghost.Ghost;
import dev.borough.host.data.Named;
import dev.borough.host.data.PrefabTable;
import dev.borough.host.ecs.storage.Archetype;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.problem.Ids;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A city's replicated components, and the serializers that have been needed so far. It is neither saved nor hashed. */
public final class GhostCollection {
    /** The most entities in one ghost. */
    static final int MOST_PARTS = 64;

    final Storage storage;
    final PrefabTable prefabs;
    final GhostHooks hooks;

    /** By a component's id. */
    final Map<String, ComponentRule> rules = new TreeMap<>();

    private final List<Slot> table = new ArrayList<>();
    private final Map<List<Part>, GhostCollectionPrefabSerializer> serializers = new LinkedHashMap<>();
    private final Column<Ghost> data;

    public GhostCollection(Storage storage, PrefabTable prefabs, GhostHooks hooks) {
        this.storage = storage;
        this.prefabs = prefabs;
        this.hooks = hooks;
        data = new Column<>(storage, Ghost.class);
        storage.registry
                .declarations()
                .forEach((javaClass, type) ->
                        ComponentRule.of(javaClass, storage).ifPresent(rule -> rules.put(type.id(), rule)));
    }

    /** How each replicated component is sent, by its id. */
    public Map<String, String> describe() {
        Map<String, String> described = new TreeMap<>();
        rules.forEach((id, rule) -> described.put(id, rule.toString()));
        return described;
    }

    /** The mods that have a replicated component, or code for ghosts. */
    public boolean involves(String mod) {
        return rules.keySet().stream().anyMatch(id -> Ids.modOf(id).equals(mod))
                || Stream.of(hooks.classifiers, hooks.serializers, hooks.preSerializers)
                        .flatMap(each -> each.values().stream())
                        .anyMatch(hook -> hook.mod().equals(mod));
    }

    public Collection<GhostCollectionPrefabSerializer> serializers() {
        return serializers.values();
    }

    GhostCollectionPrefabSerializer of(List<Part> parts) {
        return serializers.computeIfAbsent(parts, key -> {
            Named prefab = prefabs.prefab(key.get(0).prefab());
            Ghost given = key.get(0).prefab().isEmpty()
                    ? null
                    : Objects.requireNonNullElseGet(prefab == null ? null : data.find(prefab.entity()), Ghost::new);
            return new GhostCollectionPrefabSerializer(key, given, rules, table, hooks);
        });
    }

    /** Whether what an object of this prefab owns travels with it. */
    boolean isGroup(Entity prefab) {
        Ghost given = data.find(prefab);
        return given != null && given.group;
    }

    List<String> replicatedIn(Archetype archetype) {
        return Stream.of(archetype.types)
                .map(ComponentType::id)
                .filter(rules::containsKey)
                .sorted()
                .toList();
    }
}
