package dev.borough.host.ecs.access;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Lookup;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.type.Binding;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.Generated;
import java.util.List;
import java.util.function.Consumer;
import org.objectweb.asm.Type;

/** A component by entity. */
public abstract class ComponentLookup<T> extends Route<T> implements Lookup.Writable<T> {
    /** What a lookup is made from. */
    public record Terms<T>(Access access, Class<T> component, boolean writable) {}

    protected ComponentLookup(Terms<T> terms) {
        super(terms.access, terms.component, Form.VALUE, terms.writable);
    }

    /**
     * Each component class has a subclass of its own, in which the binding's class is known. A mod's call then has one
     * receiver, and the JIT compiler inlines it down to the columns.
     */
    @SuppressWarnings("unchecked")
    static <T> ComponentLookup<T> of(Access access, Class<T> component, boolean writable) {
        Binding<T> binding = access.storage.registry.binding(component);
        Generated subclass = Generated.once(binding.getClass(), ComponentLookup.class, () -> {
            Generated generated = new Generated(ComponentLookup.class, Terms.class, List.of(binding.getClass()));
            String name = Binding.class.getName();
            generated.method(name + " exact(" + name + ")", code -> {
                code.loadArg(0);
                code.checkCast(Type.getType(binding.getClass()));
            });
            return generated;
        });
        return (ComponentLookup<T>) subclass.instantiate(new Terms<>(access, component, writable));
    }

    /** Returns the binding, cast to its own class. */
    protected abstract Binding<T> exact(Binding<T> general);

    @Override
    public T get(Entity entity) {
        int location = slots.locate(entity.handle());
        return exact(binding).fetch(forReading(entity, location).arrays, Chunk.rowOf(location));
    }

    @Override
    public T get(Entity entity, T into) {
        int location = slots.locate(entity.handle());
        return exact(binding).load(forReading(entity, location).arrays, Chunk.rowOf(location), into);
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
        check(exact(binding), value);
        exact(binding).store(columns.arrays, Chunk.rowOf(location), value);
    }

    @Override
    public void update(Entity entity, Consumer<T> change) {
        set(entity, edit(get(entity), change));
    }

    @Override
    public void setEnabled(Entity entity, boolean enabled) {
        binding.type.requireEnableable();
        access.requireSerial(this);
        int location = slots.locate(entity.handle());
        binding.type.offFlags(stamped(entity, location))[Chunk.rowOf(location)] = (byte) (enabled ? 0 : 1);
    }
}
