package dev.borough.host.ecs.command;

import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import java.util.Arrays;

/** The values of one component in a recording, in the order of their commands, each with its target and op code. */
final class Staged {
    final ComponentType type;
    final Columns values;
    long[] targets = new long[8];
    byte[] codes = new byte[8];
    int size;

    /** In playback: the rows whose commands have been read, and those of them that have been copied into storage. */
    int reached;

    int applied;

    Staged(ComponentType type) {
        this.type = type;
        values = type.newColumns(targets.length);
    }

    /** Makes room for rows after the last. They count only once they are {@linkplain #commit committed}. */
    int reserve(int count) {
        if (size + count > targets.length) {
            int capacity = Math.max(size + count, 2 * size);
            values.resize(capacity);
            targets = Arrays.copyOf(targets, capacity);
            codes = Arrays.copyOf(codes, capacity);
        }
        return size;
    }

    void commit(long target, int code) {
        targets[size] = target;
        codes[size++] = (byte) code;
    }

    void clear() {
        values.release(0, size);
        size = 0;
        reached = 0;
        applied = 0;
    }
}
