package dev.borough.host.ecs;

import dev.borough.host.ecs.command.Author;
import java.util.concurrent.atomic.AtomicLong;

/** Adds up what one system costs. */
final class Meter {
    /** Below this, waking another thread costs more than it saves. */
    private static final long SMALL_NANOS = 40_000;

    /** Its mod's, which all that it allocates is added to. */
    AtomicLong account = new AtomicLong();

    long runs;

    private long nanos;
    private long recentNanos;
    private long allocated;
    private long visited;

    void updated(long took, long bytes, long entities) {
        charge(took, bytes);
        visited += entities;
        recentNanos = (3 * recentNanos + took) / 4;
    }

    void charge(long took, long bytes) {
        nanos += took;
        allocated += bytes;
        if (bytes > 0) account.addAndGet(bytes);
    }

    boolean isSmall() {
        return recentNanos < SMALL_NANOS;
    }

    Cost cost(String system, Author author) {
        return new Cost(system, runs, nanos, allocated, author.played, author.skipped, visited);
    }
}
