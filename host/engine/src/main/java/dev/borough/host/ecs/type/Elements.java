package dev.borough.host.ecs.type;

/** One entity's buffer. */
public final class Elements {
    public final Columns columns;
    private int size;

    Elements(Columns columns, int size) {
        this.columns = columns;
        this.size = size;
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

    public void remove(int index) {
        columns.move(index + 1, columns, index, size - index - 1);
        columns.release(size - 1, size);
        size--;
    }

    Elements copy() {
        return new Elements(columns.copyOf(size), size);
    }
}
