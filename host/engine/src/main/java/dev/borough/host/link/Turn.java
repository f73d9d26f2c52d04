package dev.borough.host.link;

import static java.util.stream.Collectors.toSet;

import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One callback, on however many threads. Each thread reuses one, so that a tick makes no garbage. */
final class Turn {
    @Nullable
    Guard guard;

    Supplier<String> activity = String::new;

    private volatile Set<String> stopping = Set.of();
    private volatile boolean wasStopped;
    private volatile @Nullable ModFault verdict;

    /** From now on a mod's polls throw. Unless one has thrown already, it is this mod that has taken too long. */
    synchronized void stop(ModFault fault) {
        boolean isFirst = verdict == null;
        if (!wasStopped) verdict = fault;
        stopping = Stream.concat(stopping.stream(), Stream.of(fault.mod())).collect(toSet());
        if (isFirst) Polls.count(1);
    }

    boolean isStopping(String mod) {
        return stopping.contains(mod);
    }

    /** Like {@link #isStopping}, for a poll that will throw if it is. */
    boolean stops(String mod) {
        if (!isStopping(mod)) return false;
        wasStopped = true;
        return true;
    }

    boolean wasStopped() {
        return wasStopped;
    }

    /** Null unless it is overdue. */
    @Nullable
    ModFault verdict() {
        return verdict;
    }

    /** Lets go of the city, so that a thread that outlives it keeps nothing. */
    synchronized void end() {
        guard = null;
        activity = String::new;
        if (verdict == null) return;
        verdict = null;
        wasStopped = false;
        stopping = Set.of();
        Polls.count(-1);
    }
}
