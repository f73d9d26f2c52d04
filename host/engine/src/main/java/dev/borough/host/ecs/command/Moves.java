package dev.borough.host.ecs.command;

import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Storage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where existing entities are bound while a batch of commands is read, and then their moving, chunk by chunk. */
final class Moves {
    /** In place of an archetype's id: the entity is being destroyed. */
    static final int GONE = -1;

    private static final Storage.Placed FILLED_LATER = (chunk, from, count) -> {};

    /** The touched rows of one chunk. */
    private static final class Plan {
        final long[] touched = new long[Chunk.ROWS / Long.SIZE];
        final int[] destinations = new int[Chunk.ROWS];
        int location;
        int archetype;
    }

    private final Storage storage;
    private final List<Plan> plans = new ArrayList<>();
    private int planned;
    private @Nullable Plan[] byChunk = new Plan[16];
    private final int[] leaving = new int[Chunk.ROWS];
    private final int[] waiting = new int[Chunk.ROWS];
    private final int[] group = new int[Chunk.ROWS];

    Moves(Storage storage) {
        this.storage = storage;
    }

    /** The id of the archetype that the entity at a location is bound for, or {@link #GONE}. */
    int destination(int location) {
        Plan plan = plan(location);
        int row = Chunk.rowOf(location);
        return (plan.touched[row >>> 6] & (1L << row)) == 0 ? plan.archetype : plan.destinations[row];
    }

    void bind(int location, int destination) {
        Plan plan = plan(location);
        int row = Chunk.rowOf(location);
        plan.touched[row >>> 6] |= 1L << row;
        plan.destinations[row] = destination;
    }

    boolean isTouched(int location) {
        int row = Chunk.rowOf(location);
        return (plan(location).touched[row >>> 6] & (1L << row)) != 0;
    }

    private Plan plan(int location) {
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
            Arrays.fill(plan.touched, 0);
            byChunk[Chunk.chunkOf(plan.location)] = null;
        }
        planned = 0;
    }

    private void apply(Plan plan) {
        int count = 0;
        for (int word = 0; word < plan.touched.length; word++) {
            for (long bits = plan.touched[word]; bits != 0; bits &= bits - 1) {
                int row = (word << 6) | Long.numberOfTrailingZeros(bits);
                if (plan.destinations[row] != plan.archetype) leaving[count++] = row;
            }
        }
        if (count == 0) return;
        Chunk chunk = storage.chunkAt(plan.location);
        System.arraycopy(leaving, 0, waiting, 0, count);
        for (int left = count; left > 0; ) {
            int destination = plan.destinations[waiting[0]];
            int taken = 0;
            int kept = 0;
            for (int i = 0; i < left; i++) {
                int row = waiting[i];
                if (plan.destinations[row] == destination) group[taken++] = row;
                else waiting[kept++] = row;
            }
            left = kept;
            if (destination == GONE) {
                storage.release(chunk, group, taken);
            } else if (taken == count) {
                storage.move(chunk, group, taken, storage.archetypes.get(destination), FILLED_LATER);
                return;
            } else {
                storage.copyOut(chunk, group, taken, storage.archetypes.get(destination), FILLED_LATER);
            }
        }
        storage.close(chunk, leaving, count);
    }
}
