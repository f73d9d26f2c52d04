package dev.borough.host.ecs.command;

import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import java.util.Arrays;

/** The values of one component that a recording gives to its targets, in the order of their commands. */
final class Staged {
    final ComponentType type;
    final Columns values;
    int size;

    // In playback, by row: the target and the op code, for the rows whose commands have been read.
    long[] targets = new long[0];
    byte[] codes = new byte[0];
    int reached;

    /** In playback: the rows that have been copied into storage. */
    int applied;

    Staged(ComponentType type) {
        this.type = type;
        values = type.newColumns(0);
    }

    /** Makes room for a row after the last, and returns it. It counts once {@link #size} does. */
    int reserve() {
        if (size == values.capacity()) values.resize(2 * size + 8);
        return size;
    }

    /** In playback: gives the next rows their targets and op code, and returns the first of them. */
    int reach(long[] all, int from, int count, int code) {
        if (targets.length < size) {
            targets = new long[values.capacity()];
            codes = new byte[targets.length];
        }
        System.arraycopy(all, from, targets, reached, count);
        Arrays.fill(codes, reached, reached + count, (byte) code);
        reached += count;
        return reached - count;
    }

    void clear() {
        values.release(0, size);
        size = 0;
        reached = 0;
        applied = 0;
    }
}
