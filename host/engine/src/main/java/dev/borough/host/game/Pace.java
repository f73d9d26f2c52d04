package dev.borough.host.game;

import dev.borough.host.ecs.Clock;
import java.util.concurrent.locks.LockSupport;

/** Keeps frames to real time. Whoever cannot keep up runs slower, and never hurries afterwards. */
public final class Pace {
    /** The length of a frame, which at normal speed has one tick. */
    public static final float SECONDS = Clock.TICK_SECONDS;

    private static final long NANOS = (long) (SECONDS * 1e9);

    private long due = System.nanoTime();

    /** Returns when the next frame is due. */
    public void await() {
        due = Math.max(due + NANOS, System.nanoTime() - 2 * NANOS);
        LockSupport.parkNanos(due - System.nanoTime());
    }
}
