package dev.borough.api.ecs;

/** A stream of random numbers (SplitMix64) that is the same on every machine and JDK. */
public class Rng {
    private long state;

    public Rng(long seed) {
        state = seed;
    }

    public long nextLong() {
        state += 0x9E3779B97F4A7C15L;
        long bits = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    /** From 0 up to, but not including, {@code bound}, which must be positive. */
    public int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("the bound must be positive, but is " + bound);
        return (int) Math.multiplyHigh(nextLong() >>> 1, 2L * bound);
    }

    /** From 0 up to, but not including, 1. */
    public float nextFloat() {
        return (float) (nextLong() >>> 40) * 0x1p-24f;
    }

    /** True with the given probability, from 0 to 1. */
    public boolean chance(double probability) {
        return (double) (nextLong() >>> 11) * 0x1p-53 < probability;
    }
}
