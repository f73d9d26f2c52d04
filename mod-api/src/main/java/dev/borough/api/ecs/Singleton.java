package dev.borough.api.ecs;

import java.util.function.Consumer;

/** A component on the city itself. */
public interface Singleton<T> {
    /** A copy. Changing it changes nothing in the city. */
    T get();

    /** Copies into an object of your own, and returns it, so that nothing is allocated. */
    T get(T into);

    interface Writable<T> extends Singleton<T> {
        void set(T value);

        void update(Consumer<T> change);
    }
}
