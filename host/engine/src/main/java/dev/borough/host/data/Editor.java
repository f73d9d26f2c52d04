package dev.borough.host.data;

import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.PrefabDraft;
import dev.borough.api.placeholder.PrefabEditor;
import dev.borough.api.placeholder.PrefabInfo;
import dev.borough.api.placeholder.SpawnableObjectData;
import dev.borough.api.placeholder.Transform;
import dev.borough.host.ecs.type.Binding;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Layout;
import dev.borough.host.json.Json;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Text;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns one mod's edits of prefabs into the patches that a data file would have. */
public final class Editor extends PrefabView implements PrefabEditor {
    private final MergedData data;
    private final Runnable requireSetUp;

    public Editor(String mod, PrefabTable table, MergedData data, Runnable requireSetUp) {
        super(mod, table);
        this.data = data;
        this.requireSetUp = requireSetUp;
    }

    @Override
    public PrefabDraft edit(String id) {
        requireSetUp.run();
        if (get(id).isNothing) throw new IllegalArgumentException(id + " cannot be edited");
        return new Draft(get(id));
    }

    @Override
    public PrefabDraft add(String name) {
        return define(name, Map.of());
    }

    @Override
    public PrefabDraft copy(String id, String name) {
        return define(name, data.jsonOf(get(id).id()).map(Json::members).orElse(Map.of()));
    }

    private PrefabDraft define(String name, Map<String, Json> inherited) {
        requireSetUp.run();
        String id = mod + ":" + name;
        if (!Ids.isName(name))
            throw new IllegalArgumentException("a prefab cannot be named " + Text.quote(name) + ": " + Ids.NAME_RULE);
        if (table.prefab(id) != null) throw new IllegalArgumentException(id + " is already defined");
        Json own = data.written(mod, Map.of("id", id));
        Map<String, Json> members = new LinkedHashMap<>(inherited);
        members.keySet().removeAll(Set.of("variationOf", "extends", "renamedFrom"));
        members.putAll(own.members());
        data.define(id, own.withMembers(members));
        return new Draft(table.define(data.reader.outline(id, own.withMembers(members))));
    }

    private final class Draft implements PrefabDraft {
        private final Named prefab;

        Draft(Named prefab) {
            this.prefab = prefab;
        }

        private Json json() {
            return data.jsonOf(prefab.id()).orElseThrow();
        }

        private Draft patch(String how, String field, Object value) {
            requireSetUp.run();
            data.patch(prefab.id(), data.written(mod, Map.of(how, Map.of(field, value))));
            table.define(data.reader.outline(prefab.id(), json()));
            return this;
        }

        private Draft setComponent(ComponentType type, @Nullable Object value) {
            return patch("set", "components", Collections.singletonMap(type.id(), value));
        }

        @Override
        public PrefabInfo info() {
            return prefab;
        }

        @Override
        public int probability() {
            return (int) json().get("probability")
                    .whole(0, SpawnableObjectData.MAX_PROBABILITY, new SpawnableObjectData().probability);
        }

        @Override
        public <T> Optional<T> get(Class<T> component) {
            Binding<T> binding = binding(component, false);
            return data.reader
                    .component(json(), binding.type)
                    .map(given -> binding.get(
                            given.over(
                                    binding.type.defaults,
                                    0,
                                    id -> table.requirePrefab(id).entity()),
                            0));
        }

        @Override
        public PrefabDraft setName(String name) {
            return patch("set", "name", name);
        }

        @Override
        public PrefabDraft setProbability(int weight) {
            return patch("set", "probability", weight);
        }

        @Override
        public PrefabDraft addTag(String tag) {
            return patch("add", "tags", List.of(tag));
        }

        @Override
        public PrefabDraft addVariation(String id) {
            return patch("add", "variations", List.of(id));
        }

        @Override
        public PrefabDraft removeVariation(String id) {
            return patch("remove", "variations", List.of(id));
        }

        @Override
        public PrefabDraft addRequirement(String... anyOf) {
            return patch("add", "requirements", List.of(List.of(anyOf)));
        }

        @Override
        public PrefabDraft addSubObject(String id, Transform at) {
            return patch(
                    "add",
                    "subObjects",
                    List.of(Map.of(
                            "prefab",
                            id,
                            "position",
                            List.of(at.x, at.y, at.z),
                            "yaw",
                            at.yaw,
                            "pitch",
                            at.pitch,
                            "roll",
                            at.roll)));
        }

        /** Only the fields that differ are set, so that two mods can change different ones. */
        @Override
        public <T> PrefabDraft update(Class<T> component, Consumer<T> change) {
            Binding<T> binding = binding(component, false);
            T value = get(component).orElseGet(binding::create);
            Map<String, @Nullable Object> before = fields(binding, value);
            change.accept(value);
            Map<String, @Nullable Object> changed = fields(binding, value);
            changed.entrySet().removeIf(field -> Objects.equals(field.getValue(), before.get(field.getKey())));
            return setComponent(binding.type, changed);
        }

        @Override
        public <T> PrefabDraft setBuffer(Class<T> element, List<T> elements) {
            Binding<T> binding = binding(element, true);
            return setComponent(
                    binding.type,
                    elements.stream().map(value -> fields(binding, value)).toList());
        }

        @Override
        public PrefabDraft remove(Class<?> component) {
            return setComponent(data.registry.typeOf(component), null);
        }
    }

    private <T> Binding<T> binding(Class<T> component, boolean isBuffer) {
        Binding<T> binding = data.registry.binding(component);
        if (binding.type.isBuffer == isBuffer) return binding;
        throw new IllegalArgumentException(
                binding.type + (isBuffer ? " is not a buffer: use update" : " is a buffer: use setBuffer"));
    }

    /** A value's fields as a file would give them. */
    private <T> Map<String, @Nullable Object> fields(Binding<T> binding, T value) {
        Columns row = binding.type.fieldDefaults.copyOf(1);
        binding.store(row.arrays, 0, value);
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (Layout.Slot slot : binding.layout.slots) {
            Object held = binding.type.schema.fields().get(slot.column()).get(row.arrays[slot.column()], 0);
            fields.put(
                    slot.name(),
                    held instanceof Entity entity
                            ? (entity.isNone() ? null : of(entity).id())
                            : held);
        }
        return fields;
    }
}
