package dev.borough.host.link;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Looks at a city's threads some twenty times in each time limit. Time counts against the outermost mod on a thread's
 * stack, and that mod is stopped first. If control does not come back to it within another limit, the mod that it
 * called is at fault, and is stopped next.
 */
final class Watchdog implements AutoCloseable {
    private static final int ROUNDS_A_LIMIT = 20;

    /** A callback that waits, and so uses no processor, has this many limits by the clock. */
    private static final int WAITING_LIMITS = 12;

    private static final Duration LEAST_PATIENCE = Duration.ofSeconds(5);
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final ScheduledThreadPoolExecutor CLOCK = clock();

    private final Guard guard;
    private final Duration limit;
    private final Consumer<ModFault> stuck;
    private final long patience;
    private final Map<Lane, Lap> laps = new WeakHashMap<>();
    private final Future<?> rounds;

    /** What has been seen of one thread since its lap began. Waiting is counted in rounds, so a machine may sleep. */
    private static final class Lap {
        final int number;
        final Map<String, Long> nanos = new HashMap<>();
        long processorTime;
        int rounds;

        /** The round in which a mod was last stopped, or 0. */
        int stoppedAt;

        Lap(int number, long processorTime) {
            this.number = number;
            this.processorTime = processorTime;
        }
    }

    Watchdog(Guard guard, Duration limit, Consumer<ModFault> stuck) {
        this.guard = guard;
        this.limit = limit;
        this.stuck = stuck;
        long period = limit.toNanos() / ROUNDS_A_LIMIT;
        patience = Math.max(2 * ROUNDS_A_LIMIT, LEAST_PATIENCE.toNanos() / period);
        rounds = CLOCK.scheduleWithFixedDelay(this::round, period, period, TimeUnit.NANOSECONDS);
    }

    private static ScheduledThreadPoolExecutor clock() {
        ScheduledThreadPoolExecutor clock = new ScheduledThreadPoolExecutor(1, work -> {
            Thread thread = new Thread(work, "borough-watchdog");
            thread.setDaemon(true);
            return thread;
        });
        clock.setRemoveOnCancelPolicy(true);
        return clock;
    }

    @SuppressWarnings("deprecation") // Java 17 has no threadId.
    private void round() {
        try {
            for (Lane lane : Lane.all()) {
                int number = lane.laps();
                Turn turn = lane.turn;
                if (turn == null || turn.guard != guard) continue;
                long id = lane.thread.getId();
                Lap lap = laps.get(lane);
                if (lap == null || lap.number != number) laps.put(lane, new Lap(number, THREADS.getThreadCpuTime(id)));
                else observe(lane, turn, lap, THREADS.getThreadInfo(id, Integer.MAX_VALUE));
            }
        } catch (OutOfMemoryError e) {
            // A mod may be filling the heap and catching that, so the rounds must go on.
        }
    }

    private void observe(Lane lane, Turn turn, Lap lap, @Nullable ThreadInfo thread) {
        if (thread == null) return;
        long spent = THREADS.getThreadCpuTime(thread.getThreadId()) - lap.processorTime;
        lap.processorTime += spent;
        Trace trace = new Trace(thread.getStackTrace());
        List<String> mods = trace.mods();
        // A debugger suspends a thread.
        if (mods.isEmpty() || thread.isSuspended()) return;
        boolean isBusy = lap.nanos.merge(mods.get(0), spent, Long::sum) >= limit.toNanos();
        if (isBusy || !trace.isLogging()) lap.rounds++;
        boolean isDue = lap.stoppedAt > 0
                ? lap.rounds - lap.stoppedAt >= ROUNDS_A_LIMIT
                : isBusy || lap.rounds >= WAITING_LIMITS * ROUNDS_A_LIMIT;
        if (!isDue) return;
        String cause = isBusy
                ? "it used more than " + seconds(limit) + " of processor time"
                : "it took more than " + seconds(limit.multipliedBy(WAITING_LIMITS));
        synchronized (turn) {
            if (lane.turn == turn && lane.laps() == lap.number) act(turn, lap, trace, cause);
        }
    }

    private void act(Turn turn, Lap lap, Trace trace, String cause) {
        List<String> mods = trace.mods();
        String next =
                mods.stream().filter(mod -> !turn.isStopping(mod)).findFirst().orElse(null);
        if (next != null || lap.stoppedAt == 0) lap.stoppedAt = lap.rounds;
        if (next != null) {
            turn.stop(
                    trace.timeout(next, turn.activity.get(), cause),
                    trace.innermostMod().equals(Optional.of(next)));
        } else if (lap.rounds - lap.stoppedAt >= patience) {
            close();
            stuck.accept(trace.timeout(
                    mods.get(mods.size() - 1),
                    turn.activity.get(),
                    cause + ", and cannot be stopped inside " + trace.callee() + ", so the run has ended"));
        }
    }

    private static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
    }

    @Override
    public void close() {
        rounds.cancel(false);
    }
}
