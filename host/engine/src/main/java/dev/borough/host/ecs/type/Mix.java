package dev.borough.host.ecs.type;

/** The 64-bit hashing behind stable ids, picks and the city's hash. Saves depend on it, so it can never change. */
public final class Mix {
    private Mix() {}

    /** A bijection in which every input bit affects every output bit. */
    public static long of(long value) {
        long bits = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    /** For one {@code key}, distinct values give distinct results. */
    public static long of(long key, long value) {
        return of(Long.rotateLeft(key, 23) * 0xD1342543DE82EF95L + (value + 1) * 0x9E3779B97F4A7C15L);
    }

    public static long of(String text) {
        long hash = text.length();
        for (int i = 0; i < text.length(); i++) hash = of(hash, text.charAt(i));
        return of(hash);
    }

    /** Takes -0 as 0, since a person who writes either means the same place. */
    public static long ofFloats(long key, float... values) {
        long hash = key;
        for (float value : values) hash = of(hash, Float.floatToIntBits(value + 0f));
        return hash;
    }
}
