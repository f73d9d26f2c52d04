package dev.borough.api.ecs;

import java.util.function.Consumer;

/**
 * A singleton of square cells over the map, for things like pollution. Its cells are of a component that gives a
 * {@link Component#cellSize}, and hold that component's defaults until they are written. What it returns are copies.
 *
 * <p>A column or row that the grid lacks is an error. A position beyond the map's edge is in the nearest cell.
 */
public interface Grid<T> {
    /** How many cells there are along x. */
    int columns();

    /** How many cells there are along z. */
    int rows();

    int columnAt(float x);

    int rowAt(float z);

    /** The middle of a column, in the world. */
    float x(int column);

    /** The middle of a row, in the world. */
    float z(int row);

    T get(int column, int row);

    /** Copies into an object of your own, and returns it, so that nothing is allocated. */
    T get(int column, int row, T into);

    /** The cell at a position in the world. */
    default T at(float x, float z) {
        return get(columnAt(x), rowAt(z));
    }

    /** Writing is refused inside a parallel loop, and inside {@link #updateAll}. */
    interface Writable<T> extends Grid<T> {
        void set(int column, int row, T cell);

        void update(int column, int row, Consumer<T> change);

        default void updateAt(float x, float z, Consumer<T> change) {
            update(columnAt(x), rowAt(z), change);
        }

        /** Changes every cell, row by row, as fast as a query's loop. */
        void updateAll(Each.Of1<T> change);
    }
}
