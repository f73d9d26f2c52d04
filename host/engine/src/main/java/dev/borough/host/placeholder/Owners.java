package dev.borough.host.placeholder;

import dev.borough.api.placeholder.Owner;
import dev.borough.host.data.PrefabName;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.CityTag;
import dev.borough.host.ecs.storage.Filter;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;

/** Each entity's top-most owner, as things stand. Every chain is walked once, however long it is. */
final class Owners {
    /** The top of a chain that ends at an owner that is gone. */
    static final int GONE = -1;

    private final Parts parts;
    private final Filter owned;
    private final IntArrayList path = new IntArrayList();

    /** By slot: a location, {@link #GONE}, or 0 for an entity without an owner. */
    private int[] tops = new int[0];

    Owners(Parts parts) {
        this.parts = parts;
        owned = Filter.of(parts.storage, List.of(Owner.class), List.of(PrefabName.class, CityTag.class));
    }

    /** Walks all chains, and returns the chunks of the entities that have an owner. */
    List<Chunk> survey() {
        List<Chunk> chunks = owned.chunks();
        int slots = chunks.isEmpty() ? 0 : parts.storage.slots.size();
        if (tops.length < slots) tops = new int[slots + slots / 4];
        else Arrays.fill(tops, 0);
        for (Chunk chunk : chunks) {
            for (int row = 0; row < chunk.size(); row++) walk(chunk.indices[row], chunk.location(row));
        }
        return chunks;
    }

    /** The location of a row's top-most owner at the last survey, {@link #GONE}, or 0 if it has no owner. */
    int top(Chunk chunk, int row) {
        return chunk.indices[row] < tops.length ? tops[chunk.indices[row]] : 0;
    }

    private void walk(int start, int startLocation) {
        int top = startLocation;
        path.clear();
        for (int slot = start; top != GONE; ) {
            if (tops[slot] != 0) {
                top = tops[slot];
                break;
            }
            long owner = parts.ownerAt(top);
            // Nothing is known of an owner that is not loaded, so what it owns is the top.
            if (owner == 0 || parts.storage.slots.isUnloaded(owner)) break;
            // Until the walk ends each step is its own top, which is what ends a walk round a cycle.
            tops[slot] = top;
            path.add(slot);
            slot = (int) owner;
            top = parts.storage.slots.locate(owner);
            if (top == 0) top = GONE;
        }
        for (int i = 0; i < path.size(); i++) tops[path.getInt(i)] = top;
    }
}
