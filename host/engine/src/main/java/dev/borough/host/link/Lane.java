package dev.borough.host.link;

import dev.borough.api.ecs.Rng;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one thread is doing for mods. Only that thread writes to it, and the {@link Watchdog} reads it. */
public final class Lane {
    private static final Set<Lane> ALL = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));
    private static final ThreadLocal<Lane> CURRENT = ThreadLocal.withInitial(Lane::new);

    final Thread thread = Thread.currentThread();

    /** Its own, or that of the thread that it is helping. */
    volatile @Nullable Turn turn;

    private final Turn own = new Turn();
    private final AtomicInteger laps = new AtomicInteger();
    private long numbers;

    private Lane() {
        ALL.add(this);
    }

    public static Lane current() {
        return CURRENT.get();
    }

    static List<Lane> all() {
        return List.copyOf(ALL);
    }

    /** Gives this thread the whole time limit again. */
    public void lap() {
        laps.setRelease(laps.getPlain() + 1);
    }

    int laps() {
        return laps.get();
    }

    /** The next of some random numbers that are the same in every run, to stand in for what the JVM would make up. */
    public long nextNumber() {
        return new Rng(numbers++).nextLong();
    }

    /** Stands in for an object's identity hash code. */
    public int identityOf(Object object) {
        Turn running = turn;
        Guard guard = running == null ? null : running.guard;
        return guard == null ? 0 : guard.identities.of(object, () -> (int) nextNumber());
    }

    void begin(Guard guard, long key, Supplier<String> activity) {
        own.guard = guard;
        own.activity = activity;
        numbers = key;
        lap();
        turn = own;
    }

    void end() {
        turn = null;
        own.end();
    }

    /** Makes tasks part of what this thread is doing, whichever thread runs them. */
    public IntConsumer share(IntConsumer tasks) {
        Turn shared = turn;
        long key = nextNumber();
        return task -> {
            Lane lane = current();
            Turn before = lane.turn;
            long resume = lane.numbers;
            if (before == null) lane.lap();
            lane.turn = shared;
            lane.numbers = key + ((long) task << 32);
            try {
                tasks.accept(task);
            } finally {
                lane.turn = before;
                lane.numbers = resume;
            }
        };
    }
}
