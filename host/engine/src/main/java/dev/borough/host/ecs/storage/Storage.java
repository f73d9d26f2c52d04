package dev.borough.host.ecs.storage;

import dev.borough.api.ecs.Entity;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Registry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The entities of one world. Between calls:
 *
 * <ul>
 *   <li>every row of every chunk has a slot that points back at it, and no other slot points anywhere;
 *   <li>no chunk is empty, and each is in the list of its archetype and the index of each of its types;
 *   <li>where a row goes depends only on the order of archetypes, chunks and rows, all of which a save keeps.
 * </ul>
 *
 * Lists of rows are always in ascending order.
 */
public final class Storage {
    /** The rows 0, 1, 2 and so on. Nothing may write to it. */
    @SuppressWarnings("MutablePublicArray")
    public static final int[] ALL_ROWS = IntStream.range(0, Chunk.ROWS).toArray();

    public final Registry registry;
    public final Slots slots;
    public final Archetypes archetypes;

    private final Chunks chunks = new Chunks();
    private final int[] sources = new int[Chunk.ROWS];
    private final int[] targets = new int[Chunk.ROWS];

    /** It has 64 bits, so it never wraps around. */
    private long version;

    /** Told of rows that have just been placed, and whose new columns it must fill. */
    @FunctionalInterface
    public interface Placed {
        void accept(Chunk chunk, int from, int count);
    }

    /** Told of rows as they enter an archetype from nowhere, or before they leave one. */
    public interface Watcher {
        /** @param from null for new entities, whose values are not in place yet; {@code to} is null for those that end */
        void changing(@Nullable Archetype from, @Nullable Archetype to, Chunk chunk, int[] rows, int count);
    }

    public @Nullable Watcher watcher;

    public Storage(Registry registry) {
        this(registry, false);
    }

    /** An empty storage of the same types, whose handles can be told from this one's. */
    public Storage separate() {
        return new Storage(registry, true);
    }

    /** An empty storage in which this one's entities have the same handles, once they have arrived. */
    public Storage withSameSlots() {
        Storage copy = new Storage(registry);
        copy.slots.become(slots);
        return copy;
    }

    private Storage(Registry registry, boolean isSeparate) {
        this.registry = registry;
        slots = new Slots(isSeparate);
        archetypes = new Archetypes(registry);
    }

    public long version() {
        return version;
    }

    /** A version later than every stamp so far. */
    public long nextVersion() {
        return ++version;
    }

    public void restoreVersion(long saved) {
        version = saved;
    }

    public ColumnIndex index(ComponentType type) {
        return chunks.index(type);
    }

    /** The chunk at a location other than 0. */
    public Chunk chunkAt(int location) {
        return chunks.get(Chunk.chunkOf(location));
    }

    public Chunk chunk(int id) {
        return chunks.get(id);
    }

    /** In the order of archetypes, hidden ones too. */
    public List<Chunk> allChunks() {
        List<Chunk> all = new ArrayList<>();
        archetypes.all().forEach(archetype -> all.addAll(archetype.chunks));
        return all;
    }

    Chunk open(Archetype archetype, int wanted) {
        return chunks.open(archetype, wanted);
    }

    public Entity entity(Chunk chunk, int row) {
        return new Entity(slots.handle(chunk.indices[row]));
    }

    /** Whether it is loaded or not. */
    public boolean exists(Entity entity) {
        return slots.locate(entity.handle()) != 0 || slots.isUnloaded(entity.handle());
    }

    /** The entity's location. Fails, saying why, if it has none. */
    public int require(Entity entity, String purpose) {
        int location = slots.locate(entity.handle());
        if (location != 0) return location;
        String reason = entity.handle() < 0
                ? "is good only in commands of the buffer that made it"
                : entity.isNone()
                        ? "is Entity.NONE"
                        : exists(entity) ? "is in a section that is not loaded" : "has been destroyed";
        throw new IllegalArgumentException("cannot " + purpose + " of " + entity + ", which " + reason);
    }

    /** The stable id behind a handle, or 0 if its entity is gone. */
    public long stableId(long handle) {
        int location = slots.locate(handle);
        return location == 0 ? 0 : chunkAt(location).stableIds[Chunk.rowOf(location)];
    }

    /** The loaded entity with a stable id, or none. It looks at every row, and finds none of the host's own. */
    public Entity find(long stableId) {
        for (Chunk chunk : allChunks()) {
            if (chunk.archetype.isReserved || chunk.archetype.isHidden) continue;
            for (int row = 0; row < chunk.size; row++) {
                if (chunk.stableIds[row] == stableId) return entity(chunk, row);
            }
        }
        return Entity.NONE;
    }

    /** Creates entities. Their stable ids and all their columns are for {@code placed} to fill. */
    public void create(Archetype archetype, int count, Placed placed) {
        for (int left = count; left > 0; ) {
            Chunk chunk = chunks.open(archetype, left);
            int from = chunk.size;
            int taken = Math.min(left, Chunk.ROWS - from);
            admit(chunk, taken);
            placed.accept(chunk, from, taken);
            left -= taken;
        }
    }

    private void admit(Chunk chunk, int count) {
        int from = chunk.size;
        slots.allocate(chunk, from, from + count);
        chunk.size += count;
        chunk.stamp(version);
        if (watcher != null)
            watcher.changing(null, chunk.archetype, chunk, Arrays.copyOfRange(ALL_ROWS, from, from + count), count);
    }

    /** Makes new entities of the rows of another storage's chunk, in its very columns. That storage must abandon it. */
    Chunk adopt(Chunk foreign) {
        Chunk chunk = chunks.add(archetypes.of(List.of(foreign.archetype.types)), foreign.columns, foreign.capacity());
        chunk.stableIds = foreign.stableIds;
        admit(chunk, foreign.size);
        return chunk;
    }

    /** Destroys a chunk's entities without touching its columns. */
    void abandon(Chunk chunk) {
        release(chunk, ALL_ROWS, chunk.size);
        chunks.retire(chunk);
    }

    /** Puts back a saved chunk, whose rows are for {@link Piece#putAt} to fill. */
    public Chunk restore(Archetype archetype, int size) {
        Chunk chunk = chunks.create(archetype, size);
        chunk.size = size;
        return chunk;
    }

    /** Moves rows to another archetype. A well-filled chunk that moves whole is handed over without copying. */
    public void move(Chunk chunk, int[] rows, int count, Archetype to, Placed placed) {
        if (count == chunk.size && count >= Chunk.ROWS / 2) {
            if (watcher != null) watcher.changing(chunk.archetype, to, chunk, rows, count);
            chunks.retag(chunk, to);
            chunk.stamp(version);
            placed.accept(chunk, 0, count);
        } else {
            copyOut(chunk, rows, count, to, placed);
            close(chunk, rows, count);
        }
    }

    public void destroy(Chunk chunk, int[] rows, int count) {
        release(chunk, rows, count);
        close(chunk, rows, count);
    }

    /** The first half of {@link #move}, for a chunk whose rows go several ways. {@link #close} must follow. */
    public void copyOut(Chunk chunk, int[] rows, int count, Archetype to, Placed placed) {
        if (watcher != null) watcher.changing(chunk.archetype, to, chunk, rows, count);
        for (int done = 0; done < count; ) {
            Chunk target = chunks.open(to, count - done);
            int from = target.size;
            int taken = Math.min(count - done, Chunk.ROWS - from);
            System.arraycopy(rows, done, sources, 0, taken);
            System.arraycopy(ALL_ROWS, from, targets, 0, taken);
            moveRows(chunk, target, taken);
            target.size += taken;
            target.stamp(version);
            placed.accept(target, from, taken);
            done += taken;
        }
    }

    /** The first half of {@link #destroy}. {@link #close} must follow. */
    public void release(Chunk chunk, int[] rows, int count) {
        if (watcher != null) watcher.changing(chunk.archetype, null, chunk, rows, count);
        slots.release(chunk, rows, count);
    }

    /** Takes out rows that have been copied out or released, filling the gaps from the end of the chunk. */
    public void close(Chunk chunk, int[] rows, int count) {
        int size = chunk.size - count;
        int gaps = 0;
        int last = count - 1;
        for (int row = chunk.size - 1; row >= size && rows[gaps] < size; row--) {
            if (rows[last] == row) {
                last--;
            } else {
                sources[gaps] = row;
                targets[gaps] = rows[gaps];
                if (++gaps == count) break;
            }
        }
        if (gaps > 0) moveRows(chunk, chunk, gaps);
        for (Columns columns : chunk.columns) columns.release(size, chunk.size);
        chunk.size = size;
        chunk.shuffled();
        chunks.shrunk(chunk);
    }

    /** Moves the rows in {@link #sources} to those in {@link #targets}, in every column that both chunks have. */
    private void moveRows(Chunk from, Chunk to, int count) {
        ComponentType[] types = from.archetype.types;
        for (int i = 0; i < types.length; i++) {
            Columns target = to.find(types[i]);
            if (target != null) from.columns[i].move(sources, target, targets, count);
        }
        for (int i = 0; i < count; i++) {
            int index = from.indices[sources[i]];
            to.indices[targets[i]] = index;
            to.stableIds[targets[i]] = from.stableIds[sources[i]];
            slots.relocate(index, to.location(targets[i]));
        }
    }
}
