package dev.borough.host.ecs.storage;

import static java.util.Objects.requireNonNull;

import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes, finds and retires chunks, keeping each archetype's list and each type's {@link ColumnIndex} in step. */
final class Chunks {
    private final List<@Nullable Chunk> byId = new ArrayList<>();
    private final IntArrayList freeIds = new IntArrayList();
    private final List<ColumnIndex> indexes = new ArrayList<>();

    private final Spares spares = new Spares();

    Chunks() {
        byId.add(null); // Location 0 is nowhere.
    }

    Chunk get(int id) {
        return requireNonNull(byId.get(id));
    }

    synchronized ColumnIndex index(ComponentType type) {
        while (indexes.size() <= type.index) indexes.add(new ColumnIndex());
        return indexes.get(type.index);
    }

    /** The archetype's first chunk with room, with capacity for as many of the wanted rows as fit. */
    Chunk open(Archetype archetype, int wanted) {
        for (; archetype.firstOpen < archetype.chunks.size(); archetype.firstOpen++) {
            Chunk chunk = archetype.chunks.get(archetype.firstOpen);
            if (chunk.size < Chunk.ROWS) {
                chunk.reserve(Math.min(Chunk.ROWS, chunk.size + wanted));
                return chunk;
            }
        }
        return create(archetype, archetype.chunks.isEmpty() ? wanted : Chunk.ROWS);
    }

    Chunk create(Archetype archetype, int rows) {
        int capacity = Chunk.capacityFor(Math.min(rows, Chunk.ROWS));
        Columns[] columns = new Columns[archetype.types.length];
        for (int i = 0; i < columns.length; i++) columns[i] = spares.take(archetype.types[i], capacity);
        return add(archetype, columns, capacity);
    }

    /** An empty chunk around some columns. */
    Chunk add(Archetype archetype, Columns[] columns, int capacity) {
        if (freeIds.isEmpty()) {
            if (byId.size() == Chunk.MOST_CHUNKS) throw new IllegalStateException("the city has too many chunks");
            freeIds.push(byId.size());
            byId.add(null);
        }
        Chunk chunk = new Chunk(freeIds.popInt(), archetype, columns, capacity);
        byId.set(chunk.id, chunk);
        link(chunk);
        return chunk;
    }

    /** Hands a whole chunk to another archetype. Its rows stay where they are, and new columns hold nothing yet. */
    void retag(Chunk chunk, Archetype to) {
        Columns[] columns = new Columns[to.types.length];
        for (int i = 0; i < columns.length; i++) {
            Columns kept = chunk.find(to.types[i]);
            columns[i] = kept != null ? kept : spares.take(to.types[i], chunk.capacity());
        }
        for (ComponentType type : chunk.archetype.types) {
            if (!to.has(type)) spares.give(type, chunk.get(type));
        }
        unlink(chunk);
        chunk.archetype = to;
        chunk.columns = columns;
        link(chunk);
    }

    /** Notes that a chunk has lost rows, and retires it if it has none left. */
    void shrunk(Chunk chunk) {
        chunk.archetype.firstOpen = 0;
        if (chunk.size > 0) return;
        for (int i = 0; i < chunk.columns.length; i++) spares.give(chunk.archetype.types[i], chunk.columns[i]);
        retire(chunk);
    }

    void retire(Chunk chunk) {
        unlink(chunk);
        byId.set(chunk.id, null);
        freeIds.push(chunk.id);
    }

    private void link(Chunk chunk) {
        chunk.archetype.chunks.add(chunk);
        for (int i = 0; i < chunk.columns.length; i++)
            index(chunk.archetype.types[i]).put(chunk.id, chunk.columns[i]);
    }

    private void unlink(Chunk chunk) {
        chunk.archetype.chunks.remove(chunk);
        chunk.archetype.firstOpen = 0;
        for (ComponentType type : chunk.archetype.types) index(type).put(chunk.id, null);
    }
}
