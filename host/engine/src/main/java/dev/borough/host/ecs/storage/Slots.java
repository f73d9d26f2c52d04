package dev.borough.host.ecs.storage;

import dev.borough.host.problem.Text;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/**
 * Finds entities. A handle is a generation (high 32 bits) and a slot's index (low 32). A slot holds that generation and a
 * location: a chunk's id and a row. Location 0 means nowhere, and slot 0 is never used, so handle 0 is no entity. A negative
 * location is that of an entity whose section is not loaded. Slot 0 holds the generation with which new slots start.
 */
public final class Slots {
    public static final int MOST_ENTITIES = 50_000_000;

    /** A handle that is stale from the start, for an entity that was destroyed before it had a slot. */
    public static final long STALE = 1L << 32;

    private static final long GENERATION = 0xFFFF_FFFF_0000_0000L;
    private static final long STEP = 1L << 32;

    /** A city has the generations below this. Each separate world takes a band above it, so their handles never mix. */
    private static final int SEPARATE = 1 << 30;

    private static final int BAND = 1 << 12;
    private static final AtomicInteger BANDS = new AtomicInteger();

    private static final long UNLOADED = 0xFFFF_FFFFL;

    private final long first;
    private final long last;

    private long[] table = new long[64];
    private int used = 1;
    private int[] free = new int[16];
    private int freeCount;
    private long released;

    Slots(boolean isSeparate) {
        long band = SEPARATE + (long) BAND * (isSeparate ? Math.floorMod(BANDS.getAndIncrement(), SEPARATE / BAND) : 0);
        first = STEP * (isSeparate ? band : 1);
        last = STEP * ((isSeparate ? band + BAND : SEPARATE) - 1);
        table[0] = first;
    }

    /** Whether a handle is of this world, be its entity alive or not. */
    boolean issued(long handle) {
        return handle >= first && (handle & GENERATION) <= last;
    }

    /** One more than the highest index, for tables by slot. */
    public int size() {
        return used;
    }

    /** How many entities have been destroyed since the city started. */
    public long released() {
        return released;
    }

    /** The entity's location, or 0 if it is gone, not loaded, deferred or made up. */
    public int locate(long handle) {
        return Math.max(0, find(handle));
    }

    public boolean isUnloaded(long handle) {
        return find(handle) < 0;
    }

    /** Keeps a slot for an entity that is in no chunk. */
    public void unload(int index) {
        table[index] |= UNLOADED;
    }

    private int find(long handle) {
        long[] slots = table;
        int index = (int) handle;
        if (index < 0 || index >= slots.length) return 0;
        long slot = slots[index];
        return (slot ^ handle) >>> 32 == 0 ? (int) slot : 0;
    }

    public long handle(int index) {
        return (table[index] & GENERATION) | index;
    }

    /** The handles for a range of indices. */
    public void handles(int[] indices, int from, long[] handles, int to, int count) {
        long[] slots = table;
        for (int i = 0; i < count; i++) handles[to + i] = (slots[indices[from + i]] & GENERATION) | indices[from + i];
    }

    /** Gives each of a chunk's new rows a slot, from the most recently freed. */
    void allocate(Chunk chunk, int from, int to) {
        reserve(to - from);
        long[] slots = table;
        int[] indices = chunk.indices;
        int start = chunk.location(0);
        long fresh = slots[0];
        int reused = Math.min(to - from, freeCount);
        // In the order in which they were freed, which is mostly ascending, and so kind to the cache.
        freeCount -= reused;
        System.arraycopy(free, freeCount, indices, from, reused);
        for (int row = from; row < from + reused; row++) slots[indices[row]] |= start + row;
        for (int row = from + reused, index = used; row < to; row++, index++) {
            indices[row] = index;
            slots[index] = fresh | (start + row);
        }
        used += to - from - reused;
    }

    /** Makes room for more entities in one step. */
    public void reserve(int count) {
        int needed = used + Math.max(0, count - freeCount);
        if (needed > MOST_ENTITIES)
            throw new IllegalStateException("a city holds at most " + Text.count(MOST_ENTITIES, "entity slot"));
        if (needed > table.length) table = Arrays.copyOf(table, Math.max(needed, used + used / 4));
    }

    void relocate(int index, int location) {
        table[index] = (table[index] & GENERATION) | location;
    }

    /** Frees the slots of some rows. A slot whose generations are used up is retired, so no handle ever comes back. */
    void release(Chunk chunk, int[] rows, int count) {
        released += count;
        if (freeCount + count > free.length) free = Arrays.copyOf(free, Math.max(freeCount + count, 2 * free.length));
        for (int i = 0; i < count; i++) {
            int index = chunk.indices[rows[i]];
            long generation = table[index] & GENERATION;
            table[index] = generation == last ? 0 : generation + STEP;
            if (generation != last) free[freeCount++] = index;
        }
    }

    public int[] generations() {
        int[] generations = new int[used];
        Arrays.setAll(generations, index -> (int) (table[index] >>> 32));
        return generations;
    }

    public int[] freeSlots() {
        return Arrays.copyOf(free, freeCount);
    }

    /** Takes on what a save holds. Each entity is nowhere until its row is restored. */
    public void restore(int[] generations, int[] freeSlots) {
        used = generations.length;
        table = new long[used];
        for (int index = 0; index < used; index++) table[index] = (long) generations[index] << 32;
        free = freeSlots;
        freeCount = free.length;
    }

    Slots copy() {
        Slots copy = new Slots(false);
        copy.become(this);
        return copy;
    }

    void become(Slots other) {
        used = other.used;
        table = Arrays.copyOf(other.table, used);
    }

    /** Gives these chunks' entities the lowest slots that no other has, in a new generation, and lets go of the slots above. */
    void reissue(List<Chunk> chunks) {
        for (Chunk chunk : chunks) {
            for (int row = 0; row < chunk.size; row++) relocate(chunk.indices[row], 0);
        }
        long fresh = (Arrays.stream(table, 0, used).max().orElseThrow() & GENERATION) + STEP;
        for (int index = 0; index < used; index++) {
            if ((int) table[index] == 0) table[index] = fresh;
        }
        int next = 1;
        for (Chunk chunk : chunks) {
            for (int row = 0; row < chunk.size; row++) {
                while ((int) table[next] != 0) next++;
                chunk.indices[row] = next;
                relocate(next, chunk.location(row));
            }
        }
        while (used > 1 && (int) table[used - 1] == 0) used--;
        table = Arrays.copyOf(table, used);
        free = IntStream.range(next, used)
                .filter(index -> (int) table[index] == 0)
                .toArray();
        freeCount = free.length;
    }

    /** For what a file has put in place: whether each row has a slot of its own, and no slot is both taken and free. */
    public boolean agreeWith(List<Chunk> chunks, int unloaded) {
        long rows = 0;
        for (Chunk chunk : chunks) {
            for (int row = 0; row < chunk.size; row++, rows++) {
                if ((int) table[chunk.indices[row]] != chunk.location(row)) return false;
            }
        }
        long placed = 0;
        long away = 0;
        for (int index = 0; index < used; index++) {
            long generation = table[index] & GENERATION;
            if (generation < 0 || generation > last || (generation == 0 && table[index] != 0)) return false;
            if ((int) table[index] > 0) placed++;
            if ((int) table[index] < 0) away++;
        }
        BitSet seen = new BitSet(used);
        for (int index : free) {
            if (index <= 0 || (int) table[index] != 0 || table[index] == 0 || seen.get(index)) return false;
            seen.set(index);
        }
        return placed == rows && away == unloaded && (int) table[0] == 0 && table[0] != 0;
    }
}
