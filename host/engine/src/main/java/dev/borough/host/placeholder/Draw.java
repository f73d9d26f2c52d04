package dev.borough.host.placeholder;

import java.util.Arrays;

/**
 * Weighted rendezvous hashing. Each candidate draws u from the site's key and its own, and the smallest {@code -ln(u) /
 * weight} wins, so a change to one candidate moves only picks to or from it.
 *
 * <p>{@link #exact} is the definition. {@link #winner} gives the same answer without logarithms or branches: tables bound
 * the log2 of each score in fixed point, and only a close call is settled exactly.
 */
final class Draw {
    private static final int TABLE_BITS = 12;
    private static final int INDEX_BITS = 12;
    private static final int UNIT = 1 << 11;

    /** The rank of a weight of 0, which no score of a real weight comes near. */
    private static final int NEVER = -128 * UNIT;

    /** Covers the rounding of a rank. */
    private static final int SLACK = 3;

    /** {@code log2(-ln u)} at the edges of equal steps of u, rounded down. It falls as u rises. */
    private static final int[] EDGES = new int[(1 << TABLE_BITS) + 1];

    private static final int[] MANTISSAS = new int[1 << TABLE_BITS];

    private static final int[] SMALL_RANKS = new int[1 << 10];

    static {
        double steps = 1 << TABLE_BITS;
        Arrays.setAll(EDGES, i -> fixedLog2(-StrictMath.log(Math.min(Math.max(i / steps, 0x1p-53), 1 - 0x1p-53))));
        Arrays.setAll(MANTISSAS, i -> fixedLog2(1 + i / steps));
        Arrays.setAll(SMALL_RANKS, Draw::workOutRank);
    }

    private Draw() {}

    private static int fixedLog2(double value) {
        return (int) Math.floor(UNIT * StrictMath.log(value) / StrictMath.log(2));
    }

    /** About the log2 of a weight, in fixed point. */
    static int rank(int weight) {
        return weight < SMALL_RANKS.length ? SMALL_RANKS[weight] : workOutRank(weight);
    }

    private static int workOutRank(int weight) {
        int bits = Float.floatToRawIntBits((float) weight);
        int rank = ((bits >>> 23) - 127) * UNIT + MANTISSAS[(bits >>> (23 - TABLE_BITS)) & (MANTISSAS.length - 1)];
        return Math.max(rank, NEVER);
    }

    /** The index of the winner among {@code keys}, or -1 if every weight is 0. */
    static int winner(long site, long[] keys, int[] weights, int[] ranks) {
        if (keys.length == 0 || keys.length > 1 << INDEX_BITS) return exact(site, keys, weights);
        int best = Integer.MAX_VALUE;
        int second = Integer.MAX_VALUE;
        for (int i = 0; i < keys.length; i++) {
            int atLeast = ((EDGES[step(site, keys[i]) + 1] - ranks[i]) << INDEX_BITS) | i;
            second = Math.min(second, Math.max(best, atLeast));
            best = Math.min(best, atLeast);
        }
        int leader = best & ((1 << INDEX_BITS) - 1);
        if (weights[leader] == 0) return -1;
        int atMost = EDGES[step(site, keys[leader])] - ranks[leader] + 2 * SLACK;
        return atMost < second >> INDEX_BITS ? leader : exact(site, keys, weights);
    }

    private static int step(long site, long key) {
        return (int) (bits(site, key) >>> (Long.SIZE - TABLE_BITS));
    }

    /** Both are well mixed already, and only the high bits count, so one multiplication is enough. */
    private static long bits(long site, long key) {
        return (site ^ key) * (key | 1);
    }

    static int exact(long site, long[] keys, int[] weights) {
        int winner = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < keys.length; i++) {
            if (weights[i] == 0) continue;
            double u = ((double) (bits(site, keys[i]) >>> 12) + 0.5) * 0x1p-52;
            double score = -StrictMath.log(u) / weights[i];
            if (score < least || (score == least && keys[i] < keys[winner])) {
                least = score;
                winner = i;
            }
        }
        return winner;
    }
}
