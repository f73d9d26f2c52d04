package dev.borough.host.ecs.storage;

import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Up to {@link #ROWS} entities of one archetype, without gaps. Its arrays start small and grow. */
public final class Chunk {
    private static final int ROW_BITS = 12;
    public static final int ROWS = 1 << ROW_BITS;

    /** Locations are positive ints. */
    static final int MOST_CHUNKS = 1 << (31 - ROW_BITS);

    public final int id;

    /** In the order of the archetype's types. */
    public Columns[] columns;

    /** Each row's slot. */
    public int[] indices;

    public long[] stableIds;
    Archetype archetype;
    int size;

    /** Null unless a search has come by since its rows last changed. */
    @Nullable
    Cells cells;

    private int shuffles;

    Chunk(int id, Archetype archetype, Columns[] columns, int capacity) {
        this.id = id;
        this.archetype = archetype;
        this.columns = columns;
        indices = new int[capacity];
        stableIds = new long[capacity];
    }

    public static int chunkOf(int location) {
        return location >>> ROW_BITS;
    }

    public static int rowOf(int location) {
        return location & (ROWS - 1);
    }

    public int location(int row) {
        return (id << ROW_BITS) | row;
    }

    public Archetype archetype() {
        return archetype;
    }

    public int size() {
        return size;
    }

    public @Nullable Columns find(ComponentType type) {
        int position = archetype.positionOf(type);
        return position < 0 ? null : columns[position];
    }

    /** The columns of a type that the archetype is known to have. */
    public Columns get(ComponentType type) {
        return columns[archetype.positionOf(type)];
    }

    int capacity() {
        return indices.length;
    }

    void reserve(int rows) {
        if (rows <= capacity()) return;
        int capacity = capacityFor(rows);
        indices = Arrays.copyOf(indices, capacity);
        stableIds = Arrays.copyOf(stableIds, capacity);
        for (Columns component : columns) component.resize(capacity);
    }

    static int capacityFor(int rows) {
        return Math.min(ROWS, Math.max(8, Integer.highestOneBit(rows - 1) << 1));
    }

    /** Counts the times that rows have come, gone or changed places. */
    public int shuffles() {
        return shuffles;
    }

    void shuffled() {
        cells = null;
        shuffles++;
    }

    void stamp(long version) {
        shuffled();
        for (Columns component : columns) component.version = version;
    }
}
