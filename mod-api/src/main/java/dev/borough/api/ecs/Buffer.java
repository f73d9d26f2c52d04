package dev.borough.api.ecs;

import java.util.function.Consumer;

/** A live view of one entity's list of elements. What it returns, in a {@code for} loop too, are copies. */
public interface Buffer<T> extends Iterable<T> {
    int size();

    T get(int index);

    /** Copies into an object of your own, and returns it, so that nothing is allocated. */
    T get(int index, T into);

    /** Changing a buffer's length is not structural. Writing is refused inside a parallel loop. */
    interface Writable<T> extends Buffer<T> {
        void set(int index, T element);

        void update(int index, Consumer<T> change);

        void add(T element);

        /** Removes an element; those after it move up. */
        void remove(int index);

        void clear();
    }
}
