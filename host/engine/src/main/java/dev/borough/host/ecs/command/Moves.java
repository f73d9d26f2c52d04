package dev.borough.host.ecs.command;

import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Slots;
import dev.borough.host.ecs.storage.Storage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where existing entities are bound while a batch of commands is read, and then their moving, chunk by chunk. */
final class Moves {
    /** In place of an archetype's id: the entity is being destroyed. */
    static final int GONE = -1;

    private static final int BLOCK_BITS = 6;
    private static final Storage.Placed FILLED_LATER = (chunk, from, count) -> {};

    /** Where the rows of one chunk are bound. */
    static final class Plan {
        /** By row: the difference from the chunk's own archetype, so 0 for a row that stays. */
        private final int[] shifts = new int[Chunk.ROWS];

        /** Which blocks of rows have had a command. */
        private final boolean[] touched = new boolean[Chunk.ROWS >> BLOCK_BITS];

        private int location;
        int archetype;

        /** An archetype's id, or {@link #GONE}. */
        int destination(int row) {
            return archetype + shifts[row];
        }

        void bind(int row, int destination) {
            shifts[row] = destination - archetype;
            touched[row >>> BLOCK_BITS] = true;
        }

        /**
         * Binds targets for as long as they are of this chunk and have not been bound elsewhere, as those from a loop are.
         *
         * @return the first that it did not take
         */
        int bindAll(Slots slots, long[] targets, int from, int to, int destination) {
            int chunk = Chunk.chunkOf(location);
            int shift = destination - archetype;
            for (int i = from; i < to; i++) {
                int at = slots.locate(targets[i]);
                int row = Chunk.rowOf(at);
                if (Chunk.chunkOf(at) != chunk || shifts[row] != 0) return i;
                shifts[row] = shift;
                touched[row >>> BLOCK_BITS] = true;
            }
            return to;
        }

        /** False only if the row has had no command. */
        boolean mayBeTouched(int row) {
            return touched[row >>> BLOCK_BITS];
        }

        /** Lists the rows that leave, each with its destination, and forgets them. */
        private int drain(int[] rows, int[] destinations) {
            int count = 0;
            for (int block = 0; block < touched.length; block++) {
                if (!touched[block]) continue;
                touched[block] = false;
                for (int row = block << BLOCK_BITS; row < (block + 1) << BLOCK_BITS; row++) {
                    // Without a branch, since which rows leave follows no pattern.
                    int shift = shifts[row];
                    shifts[row] = 0;
                    rows[count] = row;
                    destinations[count] = archetype + shift;
                    count += (shift | -shift) >>> 31;
                }
            }
            return count;
        }
    }

    private final Storage storage;
    private final List<Plan> plans = new ArrayList<>();
    private int planned;
    private @Nullable Plan[] byChunk = new Plan[16];
    private final int[] leaving = new int[Chunk.ROWS];
    private final int[] destinations = new int[Chunk.ROWS];
    private final int[] waiting = new int[Chunk.ROWS];
    private final int[] group = new int[Chunk.ROWS];

    Moves(Storage storage) {
        this.storage = storage;
    }

    /** The plan of the chunk at a location. */
    Plan plan(int location) {
        int chunk = Chunk.chunkOf(location);
        Plan plan = chunk < byChunk.length ? byChunk[chunk] : null;
        return plan != null ? plan : start(location);
    }

    private Plan start(int location) {
        int chunk = Chunk.chunkOf(location);
        if (chunk >= byChunk.length) byChunk = Arrays.copyOf(byChunk, 2 * chunk);
        if (planned == plans.size()) plans.add(new Plan());
        Plan plan = plans.get(planned++);
        plan.location = location;
        plan.archetype = storage.chunkAt(location).archetype().id;
        byChunk[chunk] = plan;
        return plan;
    }

    /** Moves and destroys, in the order in which the chunks were first touched. */
    void apply() {
        for (int i = 0; i < planned; i++) apply(plans.get(i));
        clear();
    }

    void clear() {
        for (int i = 0; i < planned; i++) {
            Plan plan = plans.get(i);
            plan.drain(leaving, destinations);
            byChunk[Chunk.chunkOf(plan.location)] = null;
        }
        planned = 0;
    }

    private void apply(Plan plan) {
        int count = plan.drain(leaving, destinations);
        if (count == 0) return;
        Chunk chunk = storage.chunkAt(plan.location);
        if (!Arrays.equals(destinations, 0, count - 1, destinations, 1, count)) split(chunk, count);
        else if (destinations[0] == GONE) storage.destroy(chunk, leaving, count);
        else storage.move(chunk, leaving, count, storage.archetypes.get(destinations[0]), FILLED_LATER);
    }

    /** For rows that go several ways. */
    private void split(Chunk chunk, int count) {
        System.arraycopy(leaving, 0, waiting, 0, count);
        for (int left = count; left > 0; ) {
            int destination = destinations[0];
            int taken = 0;
            int kept = 0;
            for (int i = 0; i < left; i++) {
                if (destinations[i] == destination) {
                    group[taken++] = waiting[i];
                } else {
                    destinations[kept] = destinations[i];
                    waiting[kept++] = waiting[i];
                }
            }
            left = kept;
            if (destination == GONE) storage.release(chunk, group, taken);
            else storage.copyOut(chunk, group, taken, storage.archetypes.get(destination), FILLED_LATER);
        }
        storage.close(chunk, leaving, count);
    }
}
