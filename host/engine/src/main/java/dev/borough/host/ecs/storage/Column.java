package dev.borough.host.ecs.storage;

import dev.borough.api.ecs.Entity;
import dev.borough.host.ecs.type.Binding;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The host's own typed access to one component, by entity or by row. It checks no declared access. */
public final class Column<T> {
    public final Binding<T> binding;
    public final ComponentType type;
    private final Storage storage;
    private final ColumnIndex index;

    public Column(Storage storage, Class<T> component) {
        this.storage = storage;
        binding = storage.registry.binding(component);
        type = binding.type;
        index = storage.index(type);
    }

    /** The columns at a location, or null if the component is not there. */
    public @Nullable Columns at(int location) {
        Columns columns = index.at(location);
        return columns != null && type.isPresent(columns, Chunk.rowOf(location)) ? columns : null;
    }

    public boolean has(Entity entity) {
        return at(storage.slots.locate(entity.handle())) != null;
    }

    /** A copy, or null if the entity is gone or lacks the component. */
    public @Nullable T find(Entity entity) {
        int location = storage.slots.locate(entity.handle());
        Columns columns = at(location);
        return columns == null ? null : binding.get(columns, Chunk.rowOf(location));
    }

    /** A copy of the buffer, which is empty if the entity is gone or lacks it. */
    public List<T> list(Entity entity) {
        int location = storage.slots.locate(entity.handle());
        Columns columns = at(location);
        return binding.list(columns == null ? null : columns.elements(Chunk.rowOf(location)));
    }

    /** The array of one field in a chunk that has the component. */
    public Object field(Chunk chunk, String name) {
        return chunk.get(type).arrays[type.schema.indexOf(name)];
    }

    /** Why {@link #at} found nothing for an entity. */
    public IllegalArgumentException missing(Entity entity) {
        storage.require(entity, "reach " + type);
        return new IllegalArgumentException(entity + " has no " + type + ": ask has(entity) first");
    }
}
