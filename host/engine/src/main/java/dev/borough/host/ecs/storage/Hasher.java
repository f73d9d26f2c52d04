package dev.borough.host.ecs.storage;

import dev.borough.api.ecs.Prefab;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Elements;
import dev.borough.host.ecs.type.Field;
import dev.borough.host.ecs.type.Mix;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The city's hash: a sum over entities, so that it depends on no order and no slot. It covers every component but derived
 * ones, of every entity but prefabs and meta entities. A reference counts as its target's stable id, and all NaNs count as one.
 */
public final class Hasher {
    private final Storage storage;

    private final LongUnaryOperator stableIds;

    /** @param stableIds gives the one behind a handle, or 0 */
    public Hasher(Storage storage, LongUnaryOperator stableIds) {
        this.storage = storage;
        this.stableIds = stableIds;
    }

    public long ofLoaded() {
        return chunks().stream()
                .mapToLong(chunk -> of(chunk.archetype.types, chunk.columns, chunk.stableIds, chunk.size))
                .sum();
    }

    /** The loaded ones that count. */
    public List<Chunk> chunks() {
        return Filter.of(storage, List.of(), List.of(Prefab.class, SectionTag.class))
                .chunks();
    }

    /** What some rows add to the sum. */
    public long of(ComponentType[] types, Columns[] values, long[] ids, int rows) {
        long[] sums = new long[rows];
        for (int i = 0; i < types.length; i++) {
            if (storage.registry.isHashed(types[i])) add(types[i], values[i], sums);
        }
        long total = 0;
        for (int row = 0; row < sums.length; row++) total += Mix.of(ids[row], sums[row]);
        return total;
    }

    /** Adds one component's hash to each row's sum. */
    public void add(ComponentType type, Columns columns, long[] sums) {
        for (int row = 0; row < sums.length; row++) {
            sums[row] += type.offColumn < 0 || type.offFlags(columns)[row] == 0 ? type.key : Mix.of(type.key);
            if (type.isBuffer) sums[row] += hash(type, columns.elements(row));
        }
        if (!type.isBuffer) addFields(type, columns, sums);
    }

    private long hash(ComponentType type, @Nullable Elements elements) {
        if (elements == null) return 0;
        long[] sums = new long[elements.size()];
        addFields(type, elements.columns, sums);
        long hash = 0;
        for (long sum : sums) hash = Mix.of(hash, sum);
        return hash;
    }

    private void addFields(ComponentType type, Columns columns, long[] sums) {
        for (int i = 0; i < type.schema.fields().size(); i++) {
            Field field = type.schema.fields().get(i);
            long key = Mix.of(type.id() + "." + field.name());
            IntToLongFunction bits = bits(field, columns.arrays[i]);
            for (int row = 0; row < sums.length; row++) sums[row] += Mix.of(key, bits.applyAsLong(row));
        }
    }

    private IntToLongFunction bits(Field field, Object column) {
        return switch (field.kind()) {
            case BOOLEAN, BYTE -> row -> ((byte[]) column)[row];
            case SHORT, CHAR -> row -> ((short[]) column)[row];
            case INT -> row -> ((int[]) column)[row];
            case LONG -> row -> ((long[]) column)[row];
            case FLOAT -> row -> Float.floatToIntBits(((float[]) column)[row]);
            case DOUBLE -> row -> Double.doubleToLongBits(((double[]) column)[row]);
            case ENTITY -> row -> stableIds.applyAsLong(((long[]) column)[row]);
            default -> row -> field.get(column, row) instanceof String text ? Mix.of(text) + 1 : 0;
        };
    }
}
