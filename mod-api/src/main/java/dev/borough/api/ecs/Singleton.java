package dev.borough.api.ecs;

import java.util.function.Consumer;

/** A component on the city itself. */
public interface Singleton<T> {
    /** A copy. Changing it changes nothing in the city. */
    T get();

    interface Writable<T> extends Singleton<T> {
        void set(T value);

        void update(Consumer<T> change);
    }
}
