package dev.borough.host.ecs.access;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.Entity;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Slots;
import dev.borough.host.ecs.type.Binding;
import dev.borough.host.ecs.type.Columns;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A declared way to one component by entity: what all lookups share. */
class Route<T> {
    final Access access;
    final Access.Claim claim;
    final Column<T> column;
    final Binding<T> binding;
    final Slots slots;
    private final boolean writable;
    private final @Nullable Consumer<Object> validator;

    Route(Access access, Class<T> component, boolean buffer, boolean writable) {
        this.access = access;
        this.writable = writable;
        column = new Column<>(access.storage, component);
        binding = column.binding;
        slots = access.storage.slots;
        if (binding.type.isBuffer != buffer) {
            throw new IllegalArgumentException(binding.type
                    + (buffer ? " is not a buffer: use read or write" : " is a buffer: use readBuffer or writeBuffer"));
        }
        claim = access.declare(binding.type, writable);
        validator = access.storage.registry.validator(binding.type);
    }

    /** Fails if the value may not be stored. */
    final void check(T value) {
        binding.requireSettled(requireNonNull(value));
        if (validator != null) validator.accept(value);
    }

    public final boolean has(Entity entity) {
        access.requireRunning(this);
        return column.has(entity);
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
