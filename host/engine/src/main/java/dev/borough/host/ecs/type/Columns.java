package dev.borough.host.ecs.type;

import java.util.Arrays;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Rows of one component: a primitive array for each field. Chunks, command buffers and buffers all keep values so. */
public final class Columns {
    public final Object[] arrays;

    /** In a chunk, the version of the last write access. */
    public long version;

    private final Kind[] kinds;
    private int capacity;

    Columns(Kind[] kinds, int capacity) {
        this.kinds = kinds;
        this.capacity = capacity;
        arrays = new Object[kinds.length];
        for (int i = 0; i < kinds.length; i++) arrays[i] = kinds[i].newArray(capacity);
    }

    public int capacity() {
        return capacity;
    }

    /** Keeps the rows that fit. Whoever holds one of the old arrays must fetch it again. */
    public void resize(int rows) {
        for (int i = 0; i < kinds.length; i++) {
            Object resized = kinds[i].newArray(rows);
            System.arraycopy(arrays[i], 0, resized, 0, Math.min(rows, capacity));
            arrays[i] = resized;
        }
        capacity = rows;
    }

    /** Moves a range of rows. A buffer's elements are handed over, not duplicated. */
    public void move(int from, Columns target, int to, int count) {
        for (int i = 0; i < arrays.length; i++) System.arraycopy(arrays[i], from, target.arrays[i], to, count);
    }

    /** Moves each row {@code from[i]} to the row {@code to[i]}, a column at a time. */
    public void move(int[] from, Columns target, int[] to, int count) {
        for (int i = 0; i < arrays.length; i++) Rows.move(arrays[i], from, target.arrays[i], to, count);
    }

    /** Copies one row to a range of rows, giving each a buffer of its own. */
    public void fill(int row, Columns target, int to, int count) {
        for (int i = 0; i < arrays.length; i++) Rows.fill(arrays[i], row, target.arrays[i], to, to + count);
    }

    /** Lets go of the strings and buffers in rows that are no longer used. */
    public void release(int from, int to) {
        for (Object array : arrays) {
            if (array instanceof Object[] references) Arrays.fill(references, from, to, null);
        }
    }

    /** Passes every entity reference in a range of rows through a function, those in buffers too. */
    public void remap(int from, int to, LongUnaryOperator mapping) {
        for (int i = 0; i < kinds.length; i++) {
            if (kinds[i] == Kind.ENTITY) {
                long[] handles = (long[]) arrays[i];
                for (int row = from; row < to; row++) handles[row] = mapping.applyAsLong(handles[row]);
            } else if (kinds[i] == Kind.ELEMENTS) {
                for (int row = from; row < to; row++) {
                    Elements elements = elements(row);
                    if (elements != null) elements.columns.remap(0, elements.size(), mapping);
                }
            }
        }
    }

    /** For a buffer component, the row's elements, or null if it has none. */
    public @Nullable Elements elements(int row) {
        return (Elements) ((Object[]) arrays[0])[row];
    }

    public void setElements(int row, @Nullable Elements elements) {
        ((Object[]) arrays[0])[row] = elements;
    }

    /** The first rows, in new arrays. */
    public Columns copyOf(int rows) {
        return copyOf(0, rows);
    }

    Columns copyOf(int from, int rows) {
        Columns copy = new Columns(kinds, rows);
        move(from, copy, 0, rows);
        return copy;
    }
}
