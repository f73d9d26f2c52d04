package dev.borough.host.ghost;

import java.util.Arrays;
import java.util.Collections;

/**
 * A block at one moment. It never changes, and shares with the last one the columns that have not.
 *
 * <p>Column 0 says of each lane whether it is vacant, interpolated or predicted. A vacant lane is 0 in every column.
 */
final class Snapshot {
    static final int LANES = 32;

    static final int VACANT = 0;
    static final int INTERPOLATED = 1;
    static final int PREDICTED = 2;

    // In a component's column of states.
    static final int ABSENT = 0;
    static final int ON = 1;
    static final int OFF = 2;

    static final int[] ZEROS = new int[LANES];
    static final int[] EMPTY = {};
    static final int[][] NO_BLOBS = Collections.nCopies(LANES, EMPTY).toArray(int[][]::new);

    /** By column, then by lane. */
    final int[][] numbers;

    /** By buffer, then by lane. */
    final int[][][] blobs;

    /** With no ghost. */
    Snapshot(int columns, int buffers) {
        this(
                Collections.nCopies(columns, ZEROS).toArray(int[][]::new),
                Collections.nCopies(buffers, NO_BLOBS).toArray(int[][][]::new));
    }

    private Snapshot(int[][] numbers, int[][][] blobs) {
        this.numbers = numbers;
        this.blobs = blobs;
    }

    /** One whose columns may be replaced, though not written, until it is shared. */
    Snapshot draft() {
        return new Snapshot(numbers.clone(), blobs.length == 0 ? blobs : blobs.clone());
    }

    static long join(int low, int high) {
        return (long) high << Integer.SIZE | Integer.toUnsignedLong(low);
    }

    long wide(int column, int lane) {
        return join(numbers[column][lane], numbers[column + 1][lane]);
    }

    /** A bit for each lane in which two columns differ. */
    static int lanesUnlike(int[] a, int[] b) {
        int lanes = 0;
        for (int lane = 0; lane < LANES && a != b; lane++)
            lanes |= ((a[lane] - b[lane] | b[lane] - a[lane]) >>> 31) << lane;
        return lanes;
    }

    boolean isSameAs(Snapshot other) {
        return Arrays.deepEquals(numbers, other.numbers) && Arrays.deepEquals(blobs, other.blobs);
    }
}
