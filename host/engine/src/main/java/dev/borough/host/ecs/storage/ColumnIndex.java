package dev.borough.host.ecs.storage;

import dev.borough.host.ecs.type.Columns;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One type's columns by chunk id, so that a read by entity need not go through the chunk and its archetype. */
public final class ColumnIndex {
    private @Nullable Columns[] byChunk = new Columns[0];

    /** The columns at a location, or null if the location is 0 or lacks the type. */
    public @Nullable Columns at(int location) {
        @Nullable Columns[] table = byChunk;
        int chunk = Chunk.chunkOf(location);
        return chunk < table.length ? table[chunk] : null;
    }

    void put(int chunk, @Nullable Columns columns) {
        if (chunk >= byChunk.length) byChunk = Arrays.copyOf(byChunk, chunk + chunk / 2 + 8);
        byChunk[chunk] = columns;
    }
}
