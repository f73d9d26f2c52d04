package dev.borough.host.ecs.command;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Query;
import dev.borough.host.ecs.access.Access;
import dev.borough.host.ecs.access.EntityQuery;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Elements;
import dev.borough.host.link.CommandSite;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A command buffer. It checks each command as it is recorded, so that a mistake fails in the code that made it. */
public final class Commands implements CommandBuffer, CommandSite.Shortcuts {
    final Segments segments;
    private final Access access;

    public Commands(Access access) {
        this.access = access;
        segments = new Segments(access);
    }

    /** Fails unless the buffer is one that this storage's world handed out. */
    public static Commands of(CommandBuffer buffer, Storage storage) {
        if (buffer instanceof Commands commands && commands.access.storage == storage) return commands;
        throw new IllegalArgumentException("the command buffer must come from this world's newCommandBuffer()");
    }

    public Access access() {
        return access;
    }

    @Override
    public Entity create(Object... components) {
        return new Entity(create(recording(), 1, components));
    }

    @Override
    public List<Entity> createMany(int count, Object... components) {
        return Deferred.range(create(recording(), count, components), count);
    }

    /** For the engine: creates an entity whose identity is known. */
    public Entity createAs(long stableId, Object... components) {
        Recording recording = recording();
        long handle = create(recording, 1, components);
        recording.give(Deferred.number(handle), stableId);
        return new Entity(handle);
    }

    private long create(Recording recording, int count, Object[] components) {
        Recipe recipe = recording.recipe(components);
        recipe.reserve(count);
        int row = recipe.size;
        for (int i = 0; i < components.length; i++)
            recipe.operands[i].write(components[i], recipe.values[i], row, segments);

        // Nothing below can fail, so a mod that catches a refusal above is left with a sound buffer.
        if (count > 1) {
            for (Columns values : recipe.values) values.fill(row, values, row + 1, count - 1);
        }
        return recipe.commit(count);
    }

    Recipe recipeAt(Object[] classes) {
        Recipe recipe = recording().recipeAt(classes);
        recipe.reserve(1);
        return recipe;
    }

    /** Records an {@code add}, whose value the caller is to put in the last row. */
    Staged addRow(long target, Class<?> component) {
        Recording recording = recording();
        Operand operand = recording.operand(component);
        Staged staged = requireNonNull(operand.staged);
        staged.reserve();
        record(recording, Op.ADD, operand.type, staged, segments.check(target, operand.type));
        return staged;
    }

    @Override
    public MethodHandle shortcut(MethodHandle general, Object[] arguments) {
        if (general.type().returnType() == void.class)
            return Shortcut.add(general, recording().operand(arguments[2]));
        Object[] components = Arrays.copyOfRange(arguments, 1, arguments.length);
        return Shortcut.create(general, recording().recipe(components), components);
    }

    @Override
    public Entity instantiate(Entity prefab) {
        return instantiate(prefab, 1).get(0);
    }

    @Override
    public List<Entity> instantiate(Entity prefab, int count) {
        Recording recording = recording();
        recording.requireRoom(count);
        recording.add(Op.of(Op.INSTANTIATE, count), target(prefab, "instantiate"));
        return Deferred.range(recording.defer(count), count);
    }

    @Override
    public void add(Entity entity, Object value) {
        give(entity, value, value instanceof Class ? Op.ADD_IF_ABSENT : Op.ADD);
    }

    /** Records a command that carries a value, or for a class its defaults. */
    private void give(Entity entity, Object component, int code) {
        Recording recording = recording();
        Operand operand = recording.operand(component);
        long target = target(entity, operand.type);
        Staged staged = operand.staged;
        if (staged != null) operand.write(component, staged.values, staged.reserve(), segments);
        record(recording, code, operand.type, staged, target);
    }

    @Override
    public void add(Entity entity, Class<?> component) {
        add(entity, (Object) component);
    }

    /** For the engine: adds a component from a row of columns, whether or not it has a class. */
    public void add(Entity entity, ComponentType type, Columns source, int row, boolean overwrite) {
        add(entity, type, source, row, overwrite ? Op.ADD : Op.ADD_IF_ABSENT);
    }

    void add(Entity entity, ComponentType type, Columns source, int row, int code) {
        Recording recording = recording();
        Staged staged = recording.staged(type);
        if (staged != null) source.fill(row, staged.values, staged.reserve(), 1);
        record(recording, code, type, staged, target(entity, type));
    }

    @Override
    public void append(Entity entity, Object element) {
        Recording recording = recording();
        Operand operand = recording.operand(element.getClass());
        Staged staged = operand.staged;
        if (staged == null || !operand.type.isBuffer)
            throw new IllegalArgumentException(operand.type + " is not a buffer: use add");
        long target = target(entity, operand.type);
        boolean joins = recording.endsWith(Op.of(Op.APPEND, operand.type.index), target);
        int row = joins ? staged.size - 1 : staged.reserve();
        if (!joins) operand.type.defaults.fill(0, staged.values, row, 1);
        Elements elements = operand.type.elementsFor(staged.values, row);
        int index = elements.extend(1);
        try {
            operand.writeFields(element, elements.columns, index, segments);
        } catch (RuntimeException refused) {
            elements.remove(index, 1);
            throw refused;
        }
        if (!joins) record(recording, Op.APPEND, operand.type, staged, target);
    }

    @Override
    public void setEnabled(Entity entity, Class<?> component, boolean enabled) {
        recording().operand(component).type.requireEnableable();
        give(entity, component, enabled ? Op.ENABLE : Op.DISABLE);
    }

    @Override
    public void remove(Entity entity, Class<?> component) {
        remove(entity, recording().operand(component).type);
    }

    /** For the engine: removes a component, whether or not it has a class. */
    public void remove(Entity entity, ComponentType type) {
        if (type.isDerived) add(entity, type, type.defaults, 0, Op.DISABLE);
        else erase(entity, type);
    }

    /** For the engine: takes a component out of the entity's archetype, even a derived one. */
    public void erase(Entity entity, ComponentType type) {
        recording().add(Op.of(Op.REMOVE, type.index), target(entity, type));
    }

    @Override
    public void destroy(Entity entity) {
        recording().add(Op.DESTROY, target(entity, "destroy"));
    }

    @Override
    public void add(Query query, Object value) {
        Operand operand = recording().operand(value);
        Columns row = operand.type.newColumns(1);
        operand.write(value, row, 0, segments);
        record(query, value instanceof Class ? Op.ADD_IF_ABSENT : Op.ADD, operand.type, row);
    }

    @Override
    public void add(Query query, Class<?> component) {
        add(query, (Object) component);
    }

    @Override
    public void remove(Query query, Class<?> component) {
        record(query, Op.REMOVE, recording().operand(component).type, null);
    }

    @Override
    public void destroy(Query query) {
        record(query, Op.DESTROY, null, null);
    }

    /** For the engine: derives the stable ids of what this thread creates next from a key. 0 ends that. */
    public void setOrigin(long key) {
        recording().setOrigin(key);
    }

    /** Records an event, which playback hands on. */
    public void send(Record event) {
        recording().events.add(requireNonNull(event));
    }

    /** Drops what has been recorded. */
    public void clear() {
        segments.clear();
    }

    public boolean isEmpty() {
        return segments.end() == 0;
    }

    private Recording recording() {
        return segments.current();
    }

    private long target(Entity entity, Object use) {
        return segments.check(entity.handle(), use);
    }

    private static void record(
            Recording recording, int code, ComponentType type, @Nullable Staged staged, long target) {
        recording.add(Op.of(code, type.index), target);
        if (staged != null) staged.size++;
    }

    private void record(Query query, int code, @Nullable ComponentType type, @Nullable Columns value) {
        if (!(query instanceof EntityQuery built) || built.filter.storage != access.storage) {
            throw new IllegalArgumentException("a command's query must come from this world's query()");
        }
        Recording recording = recording();
        recording.begin(Op.of(Op.QUERY, recording.queries.size()));
        recording.queries.add(new QueryCommand(built.filter, built.since(), code, type, value));
    }
}
