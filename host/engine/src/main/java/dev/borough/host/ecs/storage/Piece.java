package dev.borough.host.ecs.storage;

import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;

/** Some entities of one archetype, apart from any storage: on their way to a file, from one, or to other rows. */
public final class Piece {
    /** In any order, which is that of {@link #columns}. */
    public final ComponentType[] types;

    public final Columns[] columns;
    public final int size;
    public final int[] slots;
    public final long[] stableIds;

    /** Where each was in its storage. */
    public final int[] locations;

    /** Its columns are for the caller to supply. */
    public Piece(ComponentType[] types, int size) {
        this.types = types;
        this.size = size;
        columns = new Columns[types.length];
        slots = new int[size];
        stableIds = new long[size];
        locations = new int[size];
    }

    /** Copies the rows at some locations, all of one archetype. It shares their buffers. */
    public static Piece of(Storage storage, int[] locations, int from, int to) {
        Piece piece = new Piece(storage.chunkAt(locations[from]).archetype.types, to - from);
        System.arraycopy(locations, from, piece.locations, 0, piece.size);
        Arrays.setAll(piece.columns, i -> piece.types[i].newColumns(piece.size));
        for (int first = 0, count; first < piece.size; first += count) {
            count = runAt(piece.locations, first);
            Chunk chunk = storage.chunkAt(piece.locations[first]);
            int row = Chunk.rowOf(piece.locations[first]);
            System.arraycopy(chunk.indices, row, piece.slots, first, count);
            System.arraycopy(chunk.stableIds, row, piece.stableIds, first, count);
            for (int i = 0; i < piece.columns.length; i++) chunk.columns[i].move(row, piece.columns[i], first, count);
        }
        return piece;
    }

    /** How many of the locations from here on are neighbours in one chunk. */
    private static int runAt(int[] locations, int first) {
        int most = Math.min(locations.length - first, Chunk.ROWS - Chunk.rowOf(locations[first]));
        int count = 1;
        while (count < most && locations[first + count] == locations[first] + count) count++;
        return count;
    }

    /**
     * Overwrites rows that are there. Threads may do so at once, for different rows.
     *
     * @param chunks gives the chunk for a location's chunk id
     */
    public void putAt(int[] places, IntFunction<Chunk> chunks, Storage storage) {
        for (int first = 0, count; first < size; first += count) {
            count = runAt(places, first);
            Chunk chunk = chunks.apply(Chunk.chunkOf(places[first]));
            int row = Objects.checkFromIndexSize(Chunk.rowOf(places[first]), count, chunk.size);
            if (chunk.columns.length != types.length)
                throw new IllegalArgumentException("a row is of another archetype");
            put(first, count, chunk, row, storage);
        }
    }

    /** Adds its entities, whose slots are theirs already, wherever there is room. No watcher is told. */
    public void arriveIn(Storage storage) {
        Archetype archetype = storage.archetypes.of(List.of(types));
        for (int first = 0, count; first < size; first += count) {
            Chunk chunk = storage.open(archetype, size - first);
            count = Math.min(size - first, Chunk.ROWS - chunk.size);
            put(first, count, chunk, chunk.size, storage);
            chunk.size += count;
            chunk.stamp(storage.version());
        }
    }

    private void put(int first, int count, Chunk chunk, int row, Storage storage) {
        chunk.shuffled();
        System.arraycopy(slots, first, chunk.indices, row, count);
        System.arraycopy(stableIds, first, chunk.stableIds, row, count);
        for (int i = 0; i < types.length; i++) columns[i].move(first, chunk.get(types[i]), row, count);
        for (int i = 0; i < count; i++) storage.slots.relocate(slots[first + i], chunk.location(row + i));
    }
}
