package dev.borough.host.ecs.storage;

import dev.borough.api.ecs.Entity;
import dev.borough.host.ecs.type.Columns;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.function.LongUnaryOperator;

/** Moves all entities of one storage into another, a chunk at a time and without copying their columns. */
public final class Merger {
    private final Storage from;
    private final Storage to;

    /** By slot in {@link #from}: the handle that its entity had there, and the one that it has now. */
    private final long[] before;

    private final long[] after;

    private Merger(Storage from, Storage to) {
        this.from = from;
        this.to = to;
        before = new long[from.slots.size()];
        after = new long[before.length];
    }

    /**
     * The host's own entity stays behind, and references to it become references to {@code city}.
     *
     * @return the way from an old handle to the new one
     */
    public static LongUnaryOperator move(Storage from, Storage to, Entity city) {
        Merger merger = new Merger(from, to);
        List<Chunk> arrived = new ArrayList<>();
        to.nextVersion();
        for (Chunk chunk : Filter.of(from, List.of(), List.of()).chunks()) {
            if (chunk.archetype.isReserved) merger.note(chunk, row -> city.handle());
            else arrived.add(merger.move(chunk));
        }
        for (Chunk chunk : arrived) {
            for (Columns columns : chunk.columns) columns.remap(0, chunk.size, merger::translate);
        }
        return merger::translate;
    }

    private Chunk move(Chunk chunk) {
        Chunk adopted = to.adopt(chunk);
        note(chunk, row -> to.slots.handle(adopted.indices[row]));
        from.abandon(chunk);
        return adopted;
    }

    private void note(Chunk chunk, IntToLongFunction handleAt) {
        for (int row = 0; row < chunk.size; row++) {
            before[chunk.indices[row]] = from.slots.handle(chunk.indices[row]);
            after[chunk.indices[row]] = handleAt.applyAsLong(row);
        }
    }

    private long translate(long handle) {
        if (!from.slots.issued(handle)) return handle;
        int slot = (int) handle;
        return slot >= 0 && slot < before.length && before[slot] == handle ? after[slot] : Slots.STALE;
    }
}
