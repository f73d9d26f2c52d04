package dev.borough.host.ecs.access;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.Entity;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Slots;
import dev.borough.host.ecs.type.Binding;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Elements;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A declared way to one component by entity: what all lookups share. */
public class Route<T> {
    final Access access;
    final Access.Claim claim;
    final Column<T> column;
    final Binding<T> binding;
    final Slots slots;
    private final boolean writable;
    private final @Nullable Consumer<Object> validator;

    /** The forms of component, each of which has its own lookups. */
    enum Form {
        VALUE("a plain component: use read or write"),
        BUFFER("a buffer: use readBuffer or writeBuffer"),
        GRID("a grid: use readGrid or writeGrid");

        final String advice;

        Form(String advice) {
            this.advice = advice;
        }

        static Form of(ComponentType type) {
            return type.isGrid() ? GRID : type.isBuffer ? BUFFER : VALUE;
        }
    }

    Route(Access access, Class<T> component, Form form, boolean writable) {
        this.access = access;
        this.writable = writable;
        column = new Column<>(access.storage, component);
        binding = column.binding;
        slots = access.storage.slots;
        if (Form.of(binding.type) != form)
            throw new IllegalArgumentException(binding.type + " is " + Form.of(binding.type).advice);
        claim = access.declare(binding.type, writable);
        validator = access.storage.registry.validator(binding.type);
    }

    /** Fails if the value may not be stored. */
    final void check(Binding<T> through, T value) {
        through.requireSettled(requireNonNull(value));
        if (validator != null) validator.accept(value);
    }

    public final boolean has(Entity entity) {
        access.requireRunning(this);
        return column.has(entity);
    }

    public final boolean isUnloaded(Entity entity) {
        access.requireRunning(this);
        return slots.isUnloaded(entity.handle());
    }

    final Columns forReading(Entity entity, int location) {
        access.requireRead(claim, this);
        Columns columns = column.at(location);
        if (columns == null) throw column.missing(entity);
        return columns;
    }

    final Columns forWriting(Entity entity, int location) {
        access.requireWrite(claim, this);
        return stamped(entity, location);
    }

    /** Has the system change a copy, which the caller then stores. */
    final T edit(T copy, Consumer<T> change) {
        access.requireWrite(claim, this);
        claim.edit(copy, change);
        return copy;
    }

    /** Null if the entity's buffer is empty or absent. */
    final @Nullable Elements elementsIfAny(Entity entity) {
        access.requireRead(claim, this);
        int location = slots.locate(entity.handle());
        Columns columns = column.at(location);
        return columns == null ? null : columns.elements(Chunk.rowOf(location));
    }

    final Elements elementsForWriting(Entity entity) {
        int location = slots.locate(entity.handle());
        return binding.type.elementsFor(forWriting(entity, location), Chunk.rowOf(location));
    }

    final Columns stamped(Entity entity, int location) {
        // One class serves both interfaces, so a cast must not turn reading into writing.
        if (!writable) throw access.misuse("wrote through " + this + ", which it declared as read-only");
        Columns columns = forReading(entity, location);
        columns.version = access.version();
        return columns;
    }

    @Override
    public final String toString() {
        return "the lookup of " + binding.type;
    }
}
