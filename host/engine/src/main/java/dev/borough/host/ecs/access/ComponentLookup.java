package dev.borough.host.ecs.access;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Lookup;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.type.Columns;
import java.util.function.Consumer;

/** A component by entity. */
final class ComponentLookup<T> extends Route<T> implements Lookup.Writable<T> {
    ComponentLookup(Access access, Class<T> component, boolean writable) {
        super(access, component, false, writable);
    }

    @Override
    public T get(Entity entity) {
        return get(entity, binding.create());
    }

    @Override
    public T get(Entity entity, T into) {
        int location = slots.locate(entity.handle());
        return binding.load(forReading(entity, location).arrays, Chunk.rowOf(location), into);
    }

    @Override
    public boolean isEnabled(Entity entity) {
        int location = slots.locate(entity.handle());
        Columns columns = forReading(entity, location);
        return binding.type.offColumn < 0 || binding.type.offFlags(columns)[Chunk.rowOf(location)] == 0;
    }

    @Override
    public void set(Entity entity, T value) {
        int location = slots.locate(entity.handle());
        Columns columns = forWriting(entity, location);
        check(value);
        binding.store(columns.arrays, Chunk.rowOf(location), value);
    }

    @Override
    public void update(Entity entity, Consumer<T> change) {
        access.requireWrite(claim, this);
        T value = get(entity);
        claim.edit(value, change);
        set(entity, value);
    }

    @Override
    public void setEnabled(Entity entity, boolean enabled) {
        binding.type.requireEnableable();
        access.requireSerial(this);
        int location = slots.locate(entity.handle());
        binding.type.offFlags(stamped(entity, location))[Chunk.rowOf(location)] = (byte) (enabled ? 0 : 1);
    }
}
