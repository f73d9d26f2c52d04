package dev.borough.host.ecs.command;

import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Query;
import dev.borough.host.ecs.access.Access;
import dev.borough.host.ecs.access.EntityQuery;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Elements;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A command buffer. It checks each command as it is recorded, so that a mistake fails in the code that made it. */
public final class Commands implements CommandBuffer {
    final Segments segments;
    private final Access access;
    private final LongUnaryOperator checkReference;

    public Commands(Access access) {
        this.access = access;
        segments = new Segments(access);
        checkReference = segments::check;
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
        recording.stableIds[Deferred.number(handle)] = stableId;
        return new Entity(handle);
    }

    private long create(Recording recording, int count, Object[] components) {
        recording.requireRoom(count);
        int recipe = recording.recipe(components);
        Operand[] operands = recording.recipes.get(recipe).operands;
        for (int i = 0; i < operands.length; i++) stage(operands[i], components[i], Math.max(1, count));

        // Nothing below can fail, so a mod that catches a refusal above is left with a sound buffer.
        long first = recording.defer(count);
        for (Operand operand : operands) {
            Staged staged = operand.staged;
            if (staged == null) continue;
            if (count > 1) staged.values.fill(staged.size, staged.values, staged.size + 1, count - 1);
            for (int i = 0; i < count; i++) staged.commit(first + i, Op.ADD);
        }
        int op = Op.of(Op.CREATE, recipe);
        if (recording.endsWith(op)) recording.targets[recording.size - 1] += count;
        else recording.add(op, count);
        return first;
    }

    @Override
    public Entity instantiate(Entity prefab) {
        return instantiate(prefab, 1).get(0);
    }

    @Override
    public List<Entity> instantiate(Entity prefab, int count) {
        Recording recording = recording();
        recording.requireRoom(count);
        recording.add(Op.of(Op.INSTANTIATE, count), target(prefab));
        return Deferred.range(recording.defer(count), count);
    }

    @Override
    public void add(Entity entity, Object value) {
        Recording recording = recording();
        Operand operand = recording.operand(Operand.classOf(value));
        long target = target(entity);
        stage(operand, value, 1);
        record(recording, value instanceof Class ? Op.ADD_IF_ABSENT : Op.ADD, operand.type, operand.staged, target);
    }

    @Override
    public void add(Entity entity, Class<?> component) {
        add(entity, (Object) component);
    }

    /** For the engine: adds a component from a row of columns, whether or not it has a class. */
    public void add(Entity entity, ComponentType type, Columns source, int row, boolean overwrite) {
        Recording recording = recording();
        Staged staged = recording.staged(type);
        if (staged != null) source.fill(row, staged.values, staged.reserve(1), 1);
        record(recording, overwrite ? Op.ADD : Op.ADD_IF_ABSENT, type, staged, target(entity));
    }

    @Override
    public void append(Entity entity, Object element) {
        Recording recording = recording();
        Operand operand = recording.operand(element.getClass());
        Staged staged = operand.staged;
        if (staged == null || !operand.type.isBuffer) {
            throw new IllegalArgumentException(operand.type + " is not a buffer: use add");
        }
        long target = target(entity);
        if (operand.validator != null) operand.validator.accept(element);
        boolean joins = recording.endsWith(Op.of(Op.APPEND, operand.type.index))
                && recording.targets[recording.size - 1] == target;
        int row = joins ? staged.size - 1 : staged.reserve(1);
        if (!joins) operand.type.defaults.fill(0, staged.values, row, 1);
        Elements elements = operand.type.elementsFor(staged.values, row);
        int index = elements.extend(1);
        operand.binding.initialise(elements.columns, index, element);
        try {
            elements.columns.remap(index, index + 1, checkReference);
        } catch (IllegalArgumentException e) {
            elements.remove(index);
            throw e;
        }
        if (!joins) record(recording, Op.APPEND, operand.type, staged, target);
    }

    @Override
    public void setEnabled(Entity entity, Class<?> component, boolean enabled) {
        Recording recording = recording();
        Operand operand = recording.operand(component);
        operand.type.requireEnableable();
        long target = target(entity);
        stage(operand, component, 1);
        record(recording, enabled ? Op.ENABLE : Op.DISABLE, operand.type, operand.staged, target);
    }

    @Override
    public void remove(Entity entity, Class<?> component) {
        Recording recording = recording();
        recording.add(Op.of(Op.REMOVE, recording.operand(component).type.index), target(entity));
    }

    /** For the engine: removes a component, whether or not it has a class. */
    public void remove(Entity entity, ComponentType type) {
        recording().add(Op.of(Op.REMOVE, type.index), target(entity));
    }

    @Override
    public void destroy(Entity entity) {
        recording().add(Op.DESTROY, target(entity));
    }

    @Override
    public void add(Query query, Object value) {
        Operand operand = recording().operand(Operand.classOf(value));
        stage(operand, value, 1);
        Columns row = operand.type.newColumns(1);
        if (operand.staged != null) operand.staged.values.fill(operand.staged.size, row, 0, 1);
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

    /** Drops what has been recorded. */
    public void clear() {
        segments.clear();
    }

    public boolean isEmpty() {
        return segments.end() == 0;
    }

    private Recording recording() {
        access.requireRunning("this command buffer");
        return segments.current();
    }

    private long target(Entity entity) {
        return segments.check(entity.handle());
    }

    /** Copies a value, or for a class its defaults, into the first of some reserved rows. */
    private void stage(Operand operand, Object component, int rows) {
        Staged staged = operand.staged;
        if (staged == null) return;
        int row = staged.reserve(rows);
        if (component instanceof Class) {
            operand.type.defaults.fill(0, staged.values, row, 1);
            return;
        }
        if (operand.type.isBuffer) {
            throw new IllegalArgumentException(operand.type + " is a buffer: add its class, or append an element");
        }
        if (operand.validator != null) operand.validator.accept(component);
        operand.binding.initialise(staged.values, row, component);
        if (operand.type.hasReferences) staged.values.remap(row, row + 1, checkReference);
    }

    private static void record(
            Recording recording, int code, ComponentType type, @Nullable Staged staged, long target) {
        recording.add(Op.of(code, type.index), target);
        if (staged != null) staged.commit(target, code);
    }

    private void record(Query query, int code, @Nullable ComponentType type, @Nullable Columns value) {
        if (!(query instanceof EntityQuery built) || built.filter.storage != access.storage) {
            throw new IllegalArgumentException("a command's query must come from this world's query()");
        }
        Recording recording = recording();
        recording.add(Op.of(Op.QUERY, recording.queries.size()), 0);
        recording.queries.add(new QueryCommand(built.filter, built.since(), code, type, value));
    }
}
