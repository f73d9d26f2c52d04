package dev.borough.host.ecs.type;

/** One entity's buffer. */
public final class Elements {
    public final Columns columns;
    private int size;

    Elements(Columns columns, int size) {
        this.columns = columns;
        this.size = size;
    }

    /** A copy of some rows. */
    public static Elements of(Columns all, int from, int count) {
        return new Elements(all.copyOf(from, count), count);
    }

    public int size() {
        return size;
    }

    /** Makes room for more rows at the end, and returns the first of them. */
    public int extend(int count) {
        int first = size;
        int needed = Math.addExact(size, count);
        if (needed > columns.capacity()) columns.resize(Math.max(needed, size + size / 2 + 2));
        size = needed;
        return first;
    }

    public void remove(int from, int count) {
        if (count == 0) return;
        columns.move(from + count, columns, from, size - from - count);
        columns.release(size - count, size);
        size -= count;
        // One burst must not hold its memory for ever.
        if (columns.capacity() > 4 * size + 64) columns.resize(2 * size + 32);
    }

    Elements copy() {
        return new Elements(columns.copyOf(size), size);
    }
}
