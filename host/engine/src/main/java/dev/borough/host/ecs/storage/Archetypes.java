package dev.borough.host.ecs.storage;

import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Registry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/** Every archetype of one storage, in the order in which they were first needed. None is ever removed. */
public final class Archetypes {
    private final Registry registry;
    private final List<Archetype> all = new ArrayList<>();
    private final Map<List<ComponentType>, Archetype> byTypes = new HashMap<>();

    Archetypes(Registry registry) {
        this.registry = registry;
    }

    public int size() {
        return all.size();
    }

    public Archetype get(int id) {
        return all.get(id);
    }

    public List<Archetype> all() {
        return Collections.unmodifiableList(all);
    }

    public Archetype of(Collection<ComponentType> types) {
        List<ComponentType> sorted = new ArrayList<>(new HashSet<>(types));
        sorted.sort(Comparator.comparingInt(type -> type.index));
        return byTypes.computeIfAbsent(sorted, key -> {
            Archetype archetype = new Archetype(
                    all.size(),
                    key,
                    key.stream().anyMatch(registry::isReserved),
                    key.stream().anyMatch(registry::isHidden));
            all.add(archetype);
            return archetype;
        });
    }

    /** The archetype that has the type, or lacks it, and is otherwise the same. */
    public Archetype change(Archetype from, ComponentType type, boolean present) {
        if (from.has(type) == present) return from;
        Archetype to = from.neighbours.get(type.index);
        if (to == null) {
            List<ComponentType> types = new ArrayList<>(List.of(from.types));
            if (present) types.add(type);
            else types.remove(type);
            to = of(types);
            from.neighbours.put(type.index, to);
        }
        return to;
    }
}
