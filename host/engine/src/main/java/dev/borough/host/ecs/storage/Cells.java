package dev.borough.host.ecs.storage;

import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The bounds of one chunk's rows and, once a search has come inside them, a grid over them. Threads share it without a lock. */
public final class Cells {
    private static final int ROWS_A_CELL = 4;

    private final long version;
    private final int side;
    private final float minX;
    private final float maxX;
    private final float minZ;
    private final float maxZ;
    private final float[] xs;
    private final float[] zs;
    private final int size;

    /** Where each cell's rows start, and after that the rows, by cell. */
    private volatile short @Nullable [] grid;

    /** The chunk's own, made anew if rows have come, gone or been written since. */
    public static Cells of(Chunk chunk, float[] xs, float[] zs, long version) {
        Cells cells = chunk.cells;
        if (cells != null && cells.version == version) return cells;
        cells = new Cells(xs, zs, chunk.size, version);
        chunk.cells = cells;
        return cells;
    }

    private Cells(float[] xs, float[] zs, int size, long version) {
        this.version = version;
        this.xs = xs;
        this.zs = zs;
        this.size = size;
        side = 1 + (int) Math.sqrt((double) size / ROWS_A_CELL);
        minX = extreme(xs, size, -1);
        maxX = extreme(xs, size, 1);
        minZ = extreme(zs, size, -1);
        maxZ = extreme(zs, size, 1);
    }

    private short[] grid() {
        short[] sorted = grid;
        if (sorted != null) return sorted;
        int rows = side * side + 1;
        sorted = new short[rows + size];
        sorted[0] = (short) rows;
        for (int row = 0; row < size; row++) sorted[line(zs[row]) + column(xs[row])]++;
        for (int cell = 1; cell < rows; cell++) sorted[cell] += sorted[cell - 1];
        for (int row = size - 1; row >= 0; row--) sorted[--sorted[line(zs[row]) + column(xs[row])]] = (short) row;
        grid = sorted;
        return sorted;
    }

    /** It passes over NaN. */
    private static float extreme(float[] values, int size, float sign) {
        float most = Float.NEGATIVE_INFINITY;
        for (int row = 0; row < size; row++) {
            if (sign * values[row] > most) most = sign * values[row];
        }
        return sign * most;
    }

    private int column(float x) {
        return step(x, minX, maxX);
    }

    private int line(float z) {
        return side * step(z, minZ, maxZ);
    }

    private int step(float value, float min, float max) {
        return Math.max(0, Math.min(side - 1, (int) ((Math.min(value, max) - min) / (max - min) * side)));
    }

    /** Visits every row that is in a box, and some near it. */
    public void visit(float fromX, float fromZ, float toX, float toZ, IntConsumer visitor) {
        if (toX < minX || fromX > maxX || toZ < minZ || fromZ > maxZ) return;
        short[] sorted = grid();
        int first = column(fromX);
        int last = column(toX);
        for (int line = line(fromZ), end = line(toZ); line <= end; line += side) {
            for (int i = sorted[line + first]; i < sorted[line + last + 1]; i++) visitor.accept(sorted[i]);
        }
    }
}
