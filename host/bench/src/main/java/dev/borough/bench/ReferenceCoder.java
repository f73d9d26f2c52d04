package dev.borough.bench;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Counts the bytes of the scheme that Unity publishes for NetCode, with every packet acknowledged at once and no packet's header. A ghost that has
 * changed sends its id as a difference, its size, its change mask, and each changed field's difference from a prediction over three baselines.
 */
final class ReferenceCoder implements Trial {
    private static final int[] UP_TO = {0, 1, 3, 7, 15, 31, 95, 351, 1375, 5471, 38_239, 300_383, 2_397_535};
    private static final int[] BITS = {2, 3, 4, 5, 7, 8, 10, 13, 15, 17, 21, 24, 27};

    private static final class Ghost {
        final int number;

        /** The newest first. */
        final int[][] baselines;

        int mask;

        Ghost(int number, int[] values) {
            this.number = number;
            baselines = new int[][] {values, values, values};
        }
    }

    private final Traffic traffic;
    private final Map<Long, Ghost> ghosts = new HashMap<>();
    private long bits;
    private int lastNumber;

    ReferenceCoder(int movers) {
        traffic = new Traffic(movers);
        Traffic.each(traffic.city, this::send);
    }

    private static int cost(int value) {
        int step = Arrays.binarySearch(UP_TO, value);
        int index = step < 0 ? -step - 1 : step;
        return value < 0 || index == BITS.length ? 38 : BITS[index];
    }

    private static int signedCost(int value) {
        return cost(value << 1 ^ value >> 31);
    }

    private void send(long id, int[] values) {
        Ghost ghost = ghosts.computeIfAbsent(id, key -> new Ghost(ghosts.size(), values));
        int[][] old = ghost.baselines;
        int mask = 0;
        int size = 0;
        for (int field = 0; field < values.length; field++) {
            if (values[field] == old[0][field]) continue;
            boolean isSteady = Math.abs(2 * old[1][field] - old[2][field] - old[0][field])
                    < Math.abs(old[1][field] - old[0][field]);
            mask |= 1 << field;
            size += signedCost(values[field] - (isSteady ? 2 * old[0][field] - old[1][field] : old[0][field]));
        }
        System.arraycopy(old, 0, old, 1, 2);
        old[0] = values;
        if (mask == 0) return;
        // The cheapest reading of each: ids in their best order, and a mask as it is or as its change.
        size += Math.min(values.length, cost(mask ^ ghost.mask));
        bits += Math.min(cost(Math.abs(ghost.number - lastNumber)), cost(1)) + cost(size) + size;
        ghost.mask = mask;
        lastNumber = ghost.number;
    }

    @Override
    public void run() {
        for (int i = 0; i < Traffic.TICKS; i++) {
            traffic.city.tick(1);
            Traffic.each(traffic.city, this::send);
        }
    }

    @Override
    public long time() {
        bits = 0;
        run();
        return bits / Byte.SIZE;
    }

    @Override
    public double result() {
        return Traffic.sum(traffic.city);
    }

    @Override
    public void close() {
        traffic.close();
    }
}
