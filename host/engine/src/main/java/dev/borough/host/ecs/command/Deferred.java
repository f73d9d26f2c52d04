package dev.borough.host.ecs.command;

import dev.borough.api.ecs.Entity;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;

/**
 * The handle of an entity that a command will create. It is negative, and holds the stamp of its buffer, the segment that
 * recorded it and its number there. A buffer takes a new stamp after each playback.
 */
final class Deferred {
    static final int MOST_SEGMENTS = 1 << 16;
    static final int MOST_CREATED = 1 << 25;
    private static final int STAMPS = 1 << 22;

    private Deferred() {}

    /** The handle of a segment's first entity; the others follow it. */
    static long first(int stamp, int segment) {
        return Long.MIN_VALUE | ((long) (stamp & (STAMPS - 1)) << 41) | ((long) segment << 25);
    }

    static int segment(long handle) {
        return (int) (handle >>> 25) & (MOST_SEGMENTS - 1);
    }

    static int number(long handle) {
        return (int) handle & (MOST_CREATED - 1);
    }

    static List<Entity> range(long first, int count) {
        return new AbstractList<>() {
            @Override
            public Entity get(int index) {
                return new Entity(first + Objects.checkIndex(index, count));
            }

            @Override
            public int size() {
                return count;
            }
        };
    }
}
