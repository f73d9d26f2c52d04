package dev.borough.bench;

/** One side's world for one task. */
interface Trial extends AutoCloseable {
    /** Puts the world back as the task needs it. This is not timed. */
    default void prepare() {}

    void run();

    /** One more than a sum over the world's entities and values, which must be the same on every side. */
    double result();

    /** Runs once, and returns the nanoseconds that count. */
    default long time() {
        prepare();
        long start = System.nanoTime();
        run();
        return System.nanoTime() - start;
    }

    @Override
    default void close() {}
}
