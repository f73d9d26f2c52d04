package dev.borough.host.ecs.type;

import dev.borough.api.ecs.Disabled;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.LinkedEntity;
import dev.borough.api.ecs.Prefab;
import dev.borough.host.link.Guard;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A city's component types, and the classes bound to them. Types are added during start-up only. */
public final class Registry {
    private final List<ComponentType> types = new ArrayList<>();
    private final Map<String, ComponentType> byId = new HashMap<>();
    private final Map<Class<?>, ComponentType> declared = new LinkedHashMap<>();
    private final Map<Class<?>, Binding<?>> bindings = new ConcurrentHashMap<>();
    private final Map<String, Schema> saved = new LinkedHashMap<>();
    private final Map<String, Evolution> evolutions = new HashMap<>();
    private final Set<ComponentType> hidden = new HashSet<>();
    private final Set<ComponentType> forgotten = new HashSet<>();
    private final Map<ComponentType, List<ComponentType>> writeGroups = new HashMap<>();
    private final Map<ComponentType, Consumer<Object>> validators = new HashMap<>();
    private final Set<ComponentType> reserved = new HashSet<>();
    private final Set<ComponentType> unhashed = new HashSet<>();
    private int writeGroupRevision;

    /** @param savedSchemas those of the save that is being opened, whose data the types must be able to hold */
    public Registry(List<Schema> savedSchemas) {
        savedSchemas.forEach(schema -> saved.put(schema.id(), schema));
        Stream.of(Prefab.class, Disabled.class, LinkedEntity.class).forEach(this::declare);
    }

    /** Declares one of the API's or the engine's components, whose annotation has the whole id. */
    public ComponentType declare(Class<?> type) {
        ComponentType component = declare(type, Shape.of(Ids.ENGINE, type));
        readDefaults(type);
        return component;
    }

    /** Runs none of the class's code. Fails if the id is taken. */
    public ComponentType declare(Class<?> type, Schema schema) {
        String mod = Ids.modOf(schema.id());
        Schema old = History.namesOf(schema.id(), type).stream()
                .map(name -> saved.get(Ids.qualify(mod, name)))
                .filter(found ->
                        found != null && Ids.modOf(found.id()).equals(mod) && !evolutions.containsKey(found.id()))
                .filter(found -> !found.is(Schema.Trait.DERIVED) || schema.is(Schema.Trait.DERIVED))
                .findFirst()
                .orElse(null);
        ComponentType component = old == null ? add(schema) : evolve(old, schema, type);
        declared.put(type, component);
        return component;
    }

    private ComponentType evolve(Schema old, Schema schema, @Nullable Class<?> type) {
        Evolution evolution = new Evolution(old, schema, type, this::add);
        evolutions.put(old.id(), evolution);
        return evolution.type;
    }

    /** One for each of the save's schemas, in its order. */
    public List<Evolution> evolutions() {
        return saved.keySet().stream().map(evolutions::get).toList();
    }

    public Map<Class<?>, ComponentType> declarations() {
        return Collections.unmodifiableMap(declared);
    }

    public boolean isDeclared(ComponentType type) {
        return declared.containsValue(type);
    }

    /** Runs the class's constructor, so a mod's class needs the guard. */
    public void readDefaults(Class<?> type) {
        ComponentType component = typeOf(type);
        Object instance = Guard.construct(type);
        for (java.lang.reflect.Field field : Shape.fieldsOf(type)) {
            int column = component.schema.indexOf(field.getName());
            try {
                Object value = field.get(instance);
                if (value instanceof Entity entity && !entity.isNone()) {
                    throw new IllegalArgumentException(
                            component + "." + field.getName() + " must default to no entity");
                }
                component.schema.fields().get(column).set(component.fieldDefaults.arrays[column], 0, value);
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }
        for (Class<?> group : Shape.annotation(type).writeGroups()) {
            writeGroups.computeIfAbsent(typeOf(group), key -> new ArrayList<>()).add(component);
        }
    }

    /** Adds the saved types that no class declared, so that an absent mod's data lives on. */
    public void keepUndeclared() {
        for (Schema old : saved.values()) {
            String id = old.id();
            // A derived component has no data, so its name can go to one that is not derived.
            while (byId.containsKey(id) || (!id.equals(old.id()) && saved.containsKey(id))) id += "~";
            if (!evolutions.containsKey(old.id())) evolve(old, old.named(id), null);
        }
    }

    private ComponentType add(Schema schema) {
        ComponentType type = new ComponentType(types.size(), schema);
        if (byId.putIfAbsent(schema.id(), type) != null) {
            throw new IllegalArgumentException("two classes are the component " + schema.id());
        }
        types.add(type);
        return type;
    }

    public List<ComponentType> types() {
        return Collections.unmodifiableList(types);
    }

    public ComponentType type(int index) {
        return types.get(index);
    }

    public @Nullable ComponentType find(String id) {
        return byId.get(id);
    }

    public ComponentType typeOf(Class<?> type) {
        ComponentType component = declared.get(type);
        return component != null ? component : binding(type).type;
    }

    @SuppressWarnings("unchecked") // Each binding is stored under its own class.
    public <T> Binding<T> binding(Class<T> type) {
        Binding<?> binding = bindings.get(type);
        if (binding == null) binding = bindings.computeIfAbsent(type, this::bind);
        return (Binding<T>) binding;
    }

    private Binding<?> bind(Class<?> type) {
        return BindingWriter.bind(layout(type));
    }

    /** All that a loop needs of a class. Unlike a binding, it costs no generated code. */
    public Layout layout(Class<?> type) {
        ComponentType component = declared.get(type);
        return new Layout(type, component != null ? component : twinOf(type));
    }

    /** The type for a class that no mod declared, such as a test's copy of a mod's class. */
    private ComponentType twinOf(Class<?> type) {
        String id = Shape.annotation(type).value();
        List<ComponentType> matches = declared.entrySet().stream()
                .filter(entry -> entry.getKey().getName().equals(type.getName()))
                .map(Map.Entry::getValue)
                .toList();
        if (matches.size() != 1) {
            matches = types.stream()
                    .filter(other ->
                            other.id().equals(id) || Ids.nameOf(other.id()).equals(id))
                    .toList();
        }
        if (matches.size() == 1) return matches.get(0);
        throw new IllegalArgumentException(type.getName() + " is the component " + Text.quote(id)
                + (matches.isEmpty() ? ", which no loaded mod declares" : ": give its whole id, one of " + matches));
    }

    /** The components that have joined this one's write group. */
    public List<ComponentType> writeGroup(ComponentType type) {
        return writeGroups.getOrDefault(type, List.of());
    }

    /** Takes a failed mod's components out of every write group. */
    public void leaveWriteGroups(String mod) {
        writeGroups
                .values()
                .forEach(
                        members -> members.removeIf(type -> Ids.modOf(type.id()).equals(mod)));
        writeGroupRevision++;
    }

    public int writeGroupRevision() {
        return writeGroupRevision;
    }

    /** Has each value checked as it is recorded or written, so that a bad one is blamed on its author. */
    public <T> void validate(Class<T> type, Consumer<T> validator) {
        validators.put(typeOf(type), value -> validator.accept(type.cast(value)));
    }

    public @Nullable Consumer<Object> validator(ComponentType type) {
        return validators.get(type);
    }

    /** Marks a type as the host's own: no command may destroy an entity that holds it, and no copy of one gets it. */
    public void reserve(ComponentType type) {
        reserved.add(type);
    }

    public boolean isReserved(ComponentType type) {
        return reserved.contains(type);
    }

    /** Marks a type whose entities no filter matches unless it names the type. */
    public void hide(ComponentType type) {
        hidden.add(type);
    }

    public boolean isHidden(ComponentType type) {
        return hidden.contains(type);
    }

    /** Marks a type that no entity has any more, and that saves are not to mention. */
    public void forget(ComponentType type) {
        forgotten.add(type);
    }

    public boolean isForgotten(ComponentType type) {
        return forgotten.contains(type);
    }

    /** Marks a type that is saved, but that tells of the city rather than being part of it. */
    public void leaveUnhashed(ComponentType type) {
        unhashed.add(type);
    }

    public boolean isHashed(ComponentType type) {
        return !type.isDerived && !unhashed.contains(type);
    }
}
