package dev.borough.base.common;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Query;

/**
 * Entities that a loop has set aside. Adding one is so little code that the loop's body is always inlined, and makes no garbage. With a {@code
 * List}, the loop would allocate an {@link Entity} for every row.
 */
public final class Handles {
    private long[] handles = new long[0];
    private int size;

    /** Empties it, and makes room for all that a query matches. */
    public void resetFor(Query query) {
        size = 0;
        int most = query.count();
        if (handles.length < most) handles = new long[most + most / 4];
    }

    public void add(long handle) {
        handles[size++] = handle;
    }

    public Entity get(int index) {
        return new Entity(handles[index]);
    }

    public int size() {
        return size;
    }
}
