package dev.borough.host.link;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.Rng;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Place;
import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Every call into a city's mods goes through here, so that it is timed, and whatever it throws becomes a fault with the
 * right mod's name.
 */
public final class Guard implements AutoCloseable {
    private static final int MOST_CAUSES = 4;
    private static final int MOST_WRAPPERS = 16;
    private static final int LONGEST_MESSAGE = 2000;

    public final Allocations allocations;
    final Identities identities = new Identities();
    private final Watchdog watchdog;

    /**
     * @param limit the processor time that one callback may use
     * @param stuck is told, on another thread, of a callback that cannot be stopped
     */
    public Guard(Duration limit, Consumer<ModFault> stuck, Allocations allocations) {
        this.allocations = allocations;
        // Its class must not be initialised first at the end of some mod's stack, which would spoil it for all.
        Polls.enter("");
        watchdog = new Watchdog(this, limit, stuck);
    }

    /** @param activity completes "failed ...", such as "in set-up" */
    public void run(String mod, String activity, Runnable code) {
        AtomicLong account = allocations.account(List.of(mod));
        long before = Allocations.ofThread();
        try {
            watch(
                    new Rng((mod + activity).hashCode()).nextLong(),
                    () -> activity,
                    () -> call(mod, () -> activity, code));
        } finally {
            account.addAndGet(Allocations.ofThread() - before);
        }
    }

    /**
     * Times some code, which must make each call into a mod as {@link #call} does.
     *
     * @param key is the same in every run, and differs from one callback to the next
     */
    public void watch(long key, Supplier<String> activity, Runnable code) {
        Lane lane = Lane.current();
        lane.begin(this, key, activity);
        try {
            code.run();
        } finally {
            lane.end();
        }
    }

    /** Throws nothing but a fault, or that memory has run out. */
    public static void call(String mod, Supplier<String> activity, Runnable code) {
        try {
            code.run();
            Polls.returned(mod);
        } catch (Throwable thrown) {
            throw fault(mod, activity.get(), thrown);
        }
    }

    /**
     * Blame goes to the mod whose code is innermost on the stack. The JVM's own error for running out of memory is passed
     * on, since it mostly strikes an innocent caller.
     */
    public static ModFault fault(String mod, String activity, Throwable thrown) {
        ModFault fault = thrown instanceof ModFault known ? known : describe(mod, activity, thrown);
        Turn turn = Lane.current().turn;
        ModFault timeout = turn == null ? null : turn.verdict();
        return timeout != null ? timeout.during(activity) : fault;
    }

    private static ModFault describe(String called, String activity, Throwable thrown) {
        Throwable cause = thrown;
        try {
            for (int i = 0; i < MOST_WRAPPERS && isWrapper(cause) && cause.getCause() != null; i++)
                cause = requireNonNull(cause.getCause());
            if (cause.getClass() != OutOfMemoryError.class) return describeChain(called, activity, cause);
        } catch (Throwable again) {
            // An exception's own methods can be a mod's code too.
            return new ModFault(called, activity, thrown.getClass().getName());
        }
        throw (OutOfMemoryError) cause;
    }

    private static ModFault describeChain(String called, String activity, Throwable first) {
        List<String> frames = new ArrayList<>();
        Stream.iterate(first, Objects::nonNull, Throwable::getCause)
                .limit(MOST_CAUSES)
                .forEach(link -> {
                    if (link != first) frames.add("caused by " + summary(link));
                    frames.addAll(new Trace(link.getStackTrace()).lines());
                });
        Trace trace = new Trace(first.getStackTrace());
        String culprit =
                (first instanceof StackOverflowError ? trace.deepestMod() : trace.innermostMod()).orElse(called);
        return new ModFault(
                Code.MOD_FAILED,
                culprit,
                activity,
                summary(first),
                trace.placeOf(culprit).orElse(null),
                frames);
    }

    /** The line of a mod's own code that is running. */
    public static Place caller(String mod) {
        return new Trace(new Throwable().getStackTrace()).placeOf(mod).orElse(Place.of("unknown source"));
    }

    private static boolean isWrapper(Throwable thrown) {
        return thrown instanceof InvocationTargetException
                || thrown instanceof ExceptionInInitializerError
                || thrown instanceof ReflectionFailure;
    }

    private static String summary(Throwable thrown) {
        String message = thrown.getMessage();
        String summary = thrown.getClass().getSimpleName() + (message == null ? "" : ": " + message);
        return summary.length() > LONGEST_MESSAGE ? summary.substring(0, LONGEST_MESSAGE) + "..." : summary;
    }

    /** Runs a class's public constructor that takes nothing. Call it inside {@link #run}. */
    public static <T> T construct(Class<T> type) {
        try {
            return type.getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new ReflectionFailure(e);
        }
    }

    /** Runs a public method. Call it inside {@link #run}. */
    public static void invoke(java.lang.reflect.Method method, Object receiver, Object argument) {
        try {
            method.invoke(receiver, argument);
        } catch (ReflectiveOperationException e) {
            throw new ReflectionFailure(e);
        }
    }

    @Override
    public void close() {
        watchdog.close();
    }

    private static final class ReflectionFailure extends RuntimeException {
        ReflectionFailure(ReflectiveOperationException cause) {
            super(cause);
        }
    }
}
