package dev.borough.host.scene.codec;

import static java.util.Objects.requireNonNull;

import dev.borough.host.ecs.storage.Archetype;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Piece;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Elements;
import dev.borough.host.ecs.type.Evolution;
import dev.borough.host.ecs.type.Field;
import dev.borough.host.ecs.type.Kind;
import dev.borough.host.ecs.type.Registry;
import dev.borough.host.ecs.type.Schema;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes and reads the pieces of a block. It names each component by the hash of its id, so it can move from save to save. */
public final class Pieces {
    public static final int MOST_ROWS = 1 << 15;

    /** How to read one component. */
    private record Reading(
            ComponentType saved,
            ComponentType type,
            @Nullable Evolution evolution) {}

    /** Applies an evolution that is not none. */
    public interface Evolver {
        Columns apply(Evolution evolution, Columns saved, int rows);
    }

    private final Long2ObjectOpenHashMap<Reading> readings = new Long2ObjectOpenHashMap<>();
    private final Evolver evolver;

    /** For blocks that this city wrote. */
    public Pieces(Registry registry) {
        this(List.of(), (evolution, saved, rows) -> saved);
        registry.types().forEach(type -> readings.put(type.key, new Reading(type, type, null)));
    }

    /** For the blocks of a save. */
    public Pieces(Collection<Evolution> evolutions, Evolver evolver) {
        this.evolver = evolver;
        evolutions.forEach(
                each -> readings.put(each.saved.key, new Reading(each.saved, each.type, each.isNone() ? null : each)));
    }

    /** The rows at some locations, of which those of one archetype are together. */
    public static byte[] write(Storage storage, int[] locations, int from, int to) {
        List<Piece> pieces = new ArrayList<>();
        for (int first = from, end; first < to; first = end) {
            Archetype archetype = storage.chunkAt(locations[first]).archetype();
            end = first + 1;
            while (end < to
                    && (Chunk.chunkOf(locations[end]) == Chunk.chunkOf(locations[end - 1])
                            || storage.chunkAt(locations[end]).archetype() == archetype)) end++;
            pieces.add(Piece.of(storage, locations, first, end));
        }
        return write(pieces);
    }

    public static byte[] write(List<Piece> pieces) {
        Wire out = new Wire(
                new byte
                        [2048
                                + 12
                                        * pieces.stream()
                                                .mapToInt(piece -> piece.size)
                                                .sum()]);
        out.putInt(pieces.size());
        for (Piece piece : pieces) {
            putTypes(out, piece.types);
            out.putInt(piece.size);
            out.putSteps(piece.slots);
            out.putSteps(piece.locations);
            out.noise().put(piece.stableIds, piece.size);
            for (int i = 0; i < piece.types.length; i++) write(out, piece.types[i], piece.columns[i], piece.size);
        }
        return Block.pack(out);
    }

    public static void putTypes(Wire out, ComponentType[] types) {
        out.putInt(types.length);
        for (ComponentType type : types) out.putLong(type.key);
    }

    private static void write(Wire out, ComponentType type, Columns columns, int rows) {
        for (int i = 0; !type.isDerived && i < columns.arrays.length; i++) {
            if (type.isBuffer && i == 0) writeElements(out, type, columns, rows);
            else out.putShortened(columns.arrays[i], rows);
        }
    }

    /** Each row's length, and then all rows' elements as one run of columns. */
    private static void writeElements(Wire out, ComponentType type, Columns columns, int rows) {
        int[] sizes = new int[rows];
        Arrays.setAll(
                sizes,
                row -> columns.elements(row) == null
                        ? 0
                        : requireNonNull(columns.elements(row)).size());
        int total = IntStream.of(sizes).reduce(0, Math::addExact);
        Columns all = type.newElements(total);
        for (int row = 0, done = 0; row < rows; done += sizes[row++]) {
            if (sizes[row] > 0) requireNonNull(columns.elements(row)).columns.move(0, all, done, sizes[row]);
        }
        out.put(sizes, rows);
        for (Object array : all.arrays) out.put(array, total);
    }

    /** The city's types for the saved ones that come next. */
    public ComponentType[] getTypes(Wire in) {
        return Stream.of(getReadings(in)).map(Reading::type).toArray(ComponentType[]::new);
    }

    private Reading[] getReadings(Wire in) {
        Reading[] all = new Reading[in.getInt(readings.size())];
        for (int i = 0; i < all.length; i++) {
            all[i] = requireNonNull(readings.get(in.getLong()));
            for (int earlier = 0; earlier < i; earlier++) Wire.require(all[earlier].type != all[i].type);
        }
        return all;
    }

    /** Any thread may call it. */
    public List<Piece> read(byte[] block) {
        Wire in = Block.unpack(block);
        List<Piece> pieces = new ArrayList<>();
        long room = Runtime.getRuntime().maxMemory() / 4;
        for (int left = in.getCount(); left > 0; left--) {
            Reading[] all = getReadings(in);
            ComponentType[] types = new ComponentType[all.length];
            Arrays.setAll(types, i -> all[i].type);
            Piece piece =
                    new Piece(types, in.getInt(Math.min(MOST_ROWS, in.noise().remaining() / Long.BYTES)));
            for (Reading reading : all) room -= (long) piece.size * reading.saved.width;
            Wire.require(piece.size > 0 && room >= 0);
            in.getSteps(piece.slots);
            in.getSteps(piece.locations);
            in.noise().get(piece.stableIds, piece.size);
            Arrays.setAll(piece.columns, i -> read(in, all[i], piece.size));
            pieces.add(piece);
        }
        Wire.require(in.remaining() == 0);
        return pieces;
    }

    private Columns read(Wire in, Reading reading, int rows) {
        ComponentType saved = reading.saved;
        Columns columns = (saved.isDerived ? reading.type : saved).newColumns(rows);
        if (saved.isDerived) {
            Arrays.fill(reading.type.offFlags(columns), (byte) 1);
            return columns;
        }
        for (int i = 0; i < columns.arrays.length; i++) {
            if (saved.isBuffer && i == 0) readElements(in, saved, columns, rows);
            else in.getShortened(columns.arrays[i], rows);
        }
        if (!saved.isBuffer) requireSound(saved.schema, columns, rows);
        for (int row = 0; saved.offColumn >= 0 && row < rows; row++)
            Wire.require((saved.offFlags(columns)[row] & ~1) == 0);
        return reading.evolution == null ? columns : evolver.apply(reading.evolution, columns, rows);
    }

    private static void readElements(Wire in, ComponentType type, Columns columns, int rows) {
        int[] sizes = new int[rows];
        in.get(sizes, rows);
        Wire.require(IntStream.of(sizes).allMatch(size -> size >= 0));
        int total = IntStream.of(sizes).reduce(0, Math::addExact);
        Wire.require((long) total * type.schema.fields().size() <= in.remaining());
        Columns all = type.newElements(total);
        for (Object array : all.arrays) in.get(array, total);
        requireSound(type.schema, all, total);
        for (int row = 0, done = 0; row < rows; done += sizes[row++]) {
            if (sizes[row] > 0) columns.setElements(row, Elements.of(all, done, sizes[row]));
        }
    }

    /** Fails on an enum's number that has no name, and on a deferred entity. */
    public static void requireSound(Schema schema, Columns fields, int rows) {
        for (int i = 0; i < schema.fields().size(); i++) {
            Field field = schema.fields().get(i);
            long signs = 0;
            if (field.kind() == Kind.ENTITY) {
                long[] handles = (long[]) fields.arrays[i];
                for (int row = 0; row < rows; row++) signs |= handles[row];
            } else if (field.kind() == Kind.ENUM) {
                int[] codes = (int[]) fields.arrays[i];
                for (int row = 0; row < rows; row++)
                    signs |= codes[row] | (field.constants().size() - codes[row]);
            }
            Wire.require(signs >= 0);
        }
    }
}
