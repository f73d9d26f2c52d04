package dev.borough.host.scene.section;

import dev.borough.api.ecs.Prefab;
import dev.borough.api.save.CityWide;
import dev.borough.api.save.LoadDistance;
import dev.borough.api.save.RequestSceneLoaded;
import dev.borough.api.save.ResolvedSectionEntity;
import dev.borough.api.save.Scene;
import dev.borough.api.save.SceneSection;
import dev.borough.api.save.Viewpoint;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Filter;
import dev.borough.host.ecs.storage.Hasher;
import dev.borough.host.ecs.storage.Piece;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Registry;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import dev.borough.host.scene.codec.Pieces;
import dev.borough.host.scene.codec.Wire;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A city's sections, and the city as a whole, whichever of them are loaded. */
public final class Sections implements AutoCloseable {
    public static final int MOST = 1 << 16;

    public final Swap swap = new Swap();
    public final List<Section> all = new ArrayList<>();

    /** The side of a cell, in metres. */
    public float size = 1;

    public boolean streams;

    public final Storage storage;
    private final Long2ObjectOpenHashMap<Section> byCell = new Long2ObjectOpenHashMap<>();
    private final Pieces pieces;

    public Sections(Storage storage) {
        this.storage = storage;
        pieces = new Pieces(storage.registry);
    }

    public static void declare(Registry registry) {
        Stream.of(
                        Scene.class,
                        ResolvedSectionEntity.class,
                        Viewpoint.class,
                        SceneSection.class,
                        RequestSceneLoaded.class,
                        LoadDistance.class,
                        CityWide.class)
                .forEach(registry::declare);
    }

    static long key(int cellX, int cellZ) {
        return ((long) cellX << 32) + cellZ;
    }

    /** The first is section 0, which has no cell. */
    public Section add(int cellX, int cellZ) {
        Section section = new Section(all.size(), cellX, cellZ);
        if (section.index > 0) Wire.require(byCell.put(key(cellX, cellZ), section) == null);
        all.add(section);
        return section;
    }

    /** Makes a section of each cell that has an entity, with cells twice as wide for as long as there would be too many. */
    void cut(float cellSize) {
        LongSet cells = new LongOpenHashSet();
        for (size = cellSize; ; size *= 2, cells.clear()) {
            new Partition(
                    storage,
                    size,
                    (x, z) -> {
                        if (cells.size() < MOST) cells.add(key(x, z));
                        return 0;
                    },
                    () -> 1);
            if (cells.size() < MOST) break;
        }
        add(0, 0);
        cells.longStream().sorted().forEach(cell -> add((int) ((cell - (int) cell) >> 32), (int) cell));
        Partition partition = partition();
        all.forEach(section -> section.entities = partition.sizeOf(section.index));
    }

    /** What stands in a cell that has no loaded section is in section 0. */
    public Partition partition() {
        return new Partition(
                storage,
                size,
                (x, z) -> {
                    Section section = byCell.get(key(x, z));
                    return section != null && section.isLoaded() ? section.index : 0;
                },
                all::size);
    }

    /** Any thread may call it. */
    List<Piece> read(Section section) throws IOException {
        return swap.get(section).stream()
                .flatMap(block -> pieces.read(block).stream())
                .toList();
    }

    /** Reads some rows that have the same components. */
    public interface RunReader {
        void read(ComponentType[] types, Columns[] columns, int rows);
    }

    /** Every entity but prefabs, loaded or not. It holds one unloaded section at a time. */
    public void eachRun(RunReader reader) {
        for (Chunk chunk : Filter.of(storage, List.of(), List.of(Prefab.class)).chunks())
            reader.read(chunk.archetype().types, chunk.columns, chunk.size());
        eachUnloaded(piece -> reader.read(piece.types, piece.columns, piece.size));
    }

    private void eachUnloaded(Consumer<Piece> action) {
        for (Section section : all) {
            try {
                if (!section.isLoaded()) read(section).forEach(action);
            } catch (IOException e) {
                throw unreadable(section, e).toException();
            }
        }
    }

    static Problem unreadable(Section section, IOException failure) {
        return Problem.error(Code.BAD_SAVE, "cannot read section " + section.index + ": " + Text.reason(failure))
                .withFix("check the disk that holds temporary files, and load the last save");
    }

    public int unloadedEntities() {
        return all.stream()
                .filter(section -> !section.isLoaded())
                .mapToInt(section -> section.entities)
                .sum();
    }

    /** It holds one unloaded section at a time. */
    public long hash() {
        if (unloadedEntities() == 0) return new Hasher(storage, storage::stableId).ofLoaded();
        long[] stableIds = new long[storage.slots.size()];
        eachUnloaded(piece -> {
            for (int row = 0; row < piece.size; row++) stableIds[piece.slots[row]] = piece.stableIds[row];
        });
        Hasher hasher = new Hasher(
                storage,
                handle -> storage.slots.isUnloaded(handle) ? stableIds[(int) handle] : storage.stableId(handle));
        LongAdder sum = new LongAdder();
        eachUnloaded(piece -> sum.add(hasher.of(piece.types, piece.columns, piece.stableIds, piece.size)));
        return sum.sum() + hasher.ofLoaded();
    }

    /** The storage itself if all is loaded, and otherwise a copy, only for reading, in which all is. */
    public Storage whole() {
        if (unloadedEntities() == 0) return storage;
        Storage copy = storage.withSameSlots();
        for (Chunk chunk : storage.allChunks())
            Piece.of(
                            storage,
                            IntStream.range(0, chunk.size())
                                    .map(chunk::location)
                                    .toArray(),
                            0,
                            chunk.size())
                    .arriveIn(copy);
        eachUnloaded(piece -> piece.arriveIn(copy));
        return copy;
    }

    @Override
    public void close() {
        swap.close();
    }
}
