package dev.borough.host.link;

import static java.util.stream.Collectors.toSet;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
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

    /** The mods whose polls have been reached, without throwing, since one was last added to those being stopped. */
    private final Set<String> active = ConcurrentHashMap.newKeySet();

    /**
     * From now on a mod's polls throw. It takes the blame from the mod that called it, unless a poll has thrown already, or it has
     * only been waiting for a call of its own.
     */
    synchronized void stop(ModFault fault, boolean isInnermost) {
        boolean isFirst = verdict == null;
        if (isFirst || (!wasStopped && (isInnermost || active.contains(fault.mod())))) verdict = fault;
        active.clear();
        stopping = Stream.concat(stopping.stream(), Stream.of(fault.mod())).collect(toSet());
        if (isFirst) Polls.count(1);
    }

    boolean isStopping(String mod) {
        return stopping.contains(mod);
    }

    /** Whether a poll is to throw. The first does so only once no other mod that could be at fault is on the stack. */
    boolean stops(String mod) {
        if (!isStopping(mod)) {
            if (verdict != null) active.add(mod);
            return false;
        }
        if (wasStopped || stopping.containsAll(new Trace(new Throwable().getStackTrace()).mods())) wasStopped = true;
        return wasStopped;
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
