package dev.borough.host.ecs.access;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Singleton;
import java.util.function.Consumer;

/** A component on the city's own entity. */
final class CitySingleton<T> implements Singleton.Writable<T> {
    private final ComponentLookup<T> lookup;
    private final Entity city;

    CitySingleton(ComponentLookup<T> lookup, Entity city) {
        this.lookup = lookup;
        this.city = city;
    }

    @Override
    public T get() {
        return get(lookup.binding.create());
    }

    @Override
    public T get(T into) {
        return lookup.has(city)
                ? lookup.get(city, into)
                : lookup.binding.load(lookup.binding.type.defaults.arrays, 0, into);
    }

    @Override
    public void set(T value) {
        lookup.set(city, value);
    }

    @Override
    public void update(Consumer<T> change) {
        lookup.update(city, change);
    }
}
