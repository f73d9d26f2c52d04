package dev.borough.host.scene.section;

import dev.borough.api.placeholder.Node;
import dev.borough.api.placeholder.ObjectDefinition;
import dev.borough.api.placeholder.Owner;
import dev.borough.api.placeholder.Transform;
import dev.borough.api.save.CityWide;
import dev.borough.host.ecs.storage.Archetype;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Piece;
import dev.borough.host.ecs.storage.SectionTag;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.scene.codec.Pieces;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The loaded entities, sorted by section. Within each they keep the order of archetypes, chunks and rows. */
public final class Partition {
    /** In place of a section's index: the meta entities, which a save has in its header. */
    public static final int META = -1;

    /** More than a map and its prefabs can nest. A longer chain, or a cycle, is city-wide. */
    private static final int MOST_OWNERS = 128;

    /** Gives the index of the section that takes a cell's entities. */
    interface Cells {
        int sectionAt(int cellX, int cellZ);
    }

    private final Storage storage;
    private final Column<Transform> transforms;
    private final Column<ObjectDefinition> poses;
    private final Column<Owner> owners;
    private final ComponentType nodes;
    private final ComponentType cityWide;
    private final ComponentType meta;

    /** By slot: a section's index, or for an entity that goes with its owner, -2 less the owner's slot. */
    private final int[] sections;

    private final int[] locations;

    /** By a section's index and 1. */
    private final int[] starts;

    /** @param count how many sections there are once all cells have been asked for */
    Partition(Storage storage, float size, Cells cells, IntSupplier count) {
        this.storage = storage;
        transforms = new Column<>(storage, Transform.class);
        poses = new Column<>(storage, ObjectDefinition.class);
        owners = new Column<>(storage, Owner.class);
        nodes = storage.registry.typeOf(Node.class);
        cityWide = storage.registry.typeOf(CityWide.class);
        meta = storage.registry.typeOf(SectionTag.class);
        sections = new int[storage.slots.size()];
        List<Chunk> chunks = storage.allChunks();
        chunks.forEach(chunk -> assign(chunk, size, cells));

        starts = new int[count.getAsInt() + 2];
        for (Chunk chunk : chunks) {
            for (int row = 0; row < chunk.size(); row++) starts[resolve(chunk.indices[row]) + 2]++;
        }
        for (int i = 1; i < starts.length; i++) starts[i] += starts[i - 1];
        locations = new int[starts[starts.length - 1]];
        int[] next = starts.clone();
        for (Chunk chunk : chunks) {
            for (int row = 0; row < chunk.size(); row++)
                locations[next[sections[chunk.indices[row]] + 1]++] = chunk.location(row);
        }
    }

    private void assign(Chunk chunk, float size, Cells cells) {
        Archetype archetype = chunk.archetype();
        for (int row = 0; archetype.has(meta) && row < chunk.size(); row++) sections[chunk.indices[row]] = META;
        if (archetype.isReserved || archetype.isHidden || archetype.has(cityWide)) return;
        long[] handles = archetype.has(owners.type) ? (long[]) owners.field(chunk, "entity") : null;
        Column<?> position = archetype.has(nodes)
                ? null
                : archetype.has(poses.type) ? poses : archetype.has(transforms.type) ? transforms : null;
        float[] xs = position == null ? null : (float[]) position.field(chunk, "x");
        float[] zs = position == null ? null : (float[]) position.field(chunk, "z");
        long lastCell = 0;
        int last = -1;
        for (int row = 0; row < chunk.size(); row++) {
            if (handles != null && handles[row] != 0) {
                if (storage.slots.locate(handles[row]) != 0) sections[chunk.indices[row]] = -2 - (int) handles[row];
            } else if (xs != null && zs != null) {
                int x = (int) Math.floor(xs[row] / size);
                int z = (int) Math.floor(zs[row] / size);
                if (last < 0 || Sections.key(x, z) != lastCell) last = cells.sectionAt(x, z);
                lastCell = Sections.key(x, z);
                sections[chunk.indices[row]] = last;
            }
        }
    }

    private int resolve(int slot) {
        int section = sections[slot];
        if (section >= META) return section;
        for (int depth = 0; section < META && depth < MOST_OWNERS; depth++) section = sections[-2 - section];
        sections[slot] = Math.max(0, section);
        return sections[slot];
    }

    public int sizeOf(int section) {
        return starts[section + 2] - starts[section + 1];
    }

    /** Each of a section's blocks, yet to be written. Any thread may write one while the storage stays as it is. */
    public List<Supplier<byte[]>> blocksOf(int section) {
        int end = starts[section + 2];
        return IntStream.iterate(starts[section + 1], from -> from < end, from -> from + Pieces.MOST_ROWS)
                .<Supplier<byte[]>>mapToObj(from ->
                        () -> Pieces.write(storage, locations, from, Math.min(end, from + Pieces.MOST_ROWS)))
                .toList();
    }

    /** Takes some sections' entities out of the storage, and leaves their slots taken. That ends its use. */
    void unload(IntPredicate leaves) {
        int[] rows = new int[Chunk.ROWS];
        for (Chunk chunk : storage.allChunks()) {
            int count = 0;
            for (int row = 0; row < chunk.size(); row++) {
                int slot = chunk.indices[row];
                if (sections[slot] <= 0 || !leaves.test(sections[slot])) continue;
                storage.slots.unload(slot);
                rows[count++] = row;
            }
            if (count > 0) storage.close(chunk, rows, count);
        }
    }

    /** Puts each archetype's rows in the order of their sections, so that neighbours on the map are neighbours in memory. That ends its use. */
    void sortRows() {
        IntArrayList[] sorted = new IntArrayList[storage.archetypes.size()];
        Arrays.setAll(sorted, id -> new IntArrayList());
        for (int location : locations) sorted[storage.chunkAt(location).archetype().id].add(location);
        for (Archetype archetype : storage.archetypes.all()) {
            int count = sorted[archetype.id].size();
            if (count == 0 || archetype.isReserved) continue;
            int[] places = new int[count];
            for (int c = 0, done = 0; c < archetype.chunkCount(); c++) {
                for (int row = 0; row < archetype.chunk(c).size(); row++)
                    places[done++] = archetype.chunk(c).location(row);
            }
            Piece.of(storage, sorted[archetype.id].elements(), 0, count).putAt(places, storage::chunk, storage);
        }
    }
}
