package dev.borough.host.link;

import dev.borough.host.problem.Place;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Every call into a mod goes through here, so that whatever it throws becomes a fault with the right mod's name. */
public final class Guard {
    /** Starts the name of each mod's class loader, which is how a stack frame tells its mod. */
    public static final String LOADER_PREFIX = "mod:";

    private static final int MOST_FRAMES = 12;
    private static final int MOST_CAUSES = 4;
    private static final int LONGEST_MESSAGE = 2000;

    private Guard() {}

    /** @param activity completes "failed ...", such as "in set-up" */
    public static void run(String mod, String activity, Runnable code) {
        try {
            code.run();
        } catch (Throwable thrown) {
            throw fault(mod, activity, thrown);
        }
    }

    /**
     * For calls too hot for {@link #run}: catch {@code Throwable} and throw this. Blame goes to the mod whose code is
     * innermost on the stack. Running out of memory is passed on, since it mostly strikes an innocent caller.
     */
    public static ModFault fault(String mod, String activity, Throwable thrown) {
        if (thrown instanceof ModFault fault) return fault;
        if (thrown instanceof OutOfMemoryError memory) throw memory;
        try {
            return describe(mod, activity, thrown);
        } catch (Throwable again) {
            // An exception's own methods can be a mod's code too.
            return new ModFault(mod, activity, thrown.getClass().getName(), null, List.of());
        }
    }

    private static ModFault describe(String called, String activity, Throwable thrown) {
        List<Throwable> chain = Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
                .dropWhile(link -> isWrapper(link) && link.getCause() != null)
                .limit(MOST_CAUSES)
                .toList();
        List<StackTraceElement> own = modFrames(chain.get(0));
        List<String> frames = new ArrayList<>();
        for (Throwable link : chain) {
            if (link != chain.get(0)) frames.add("caused by " + summary(link));
            modFrames(link).forEach(frame -> frames.add("at " + place(frame)));
        }
        String culprit =
                own.isEmpty() ? called : own.get(0).getClassLoaderName().substring(LOADER_PREFIX.length());
        return new ModFault(culprit, activity, summary(chain.get(0)), own.isEmpty() ? null : place(own.get(0)), frames);
    }

    /** The line of a mod's own code that is running. */
    public static Place caller(String mod) {
        return StackWalker.getInstance()
                .walk(frames -> frames.map(StackWalker.StackFrame::toStackTraceElement)
                        .filter(frame -> (LOADER_PREFIX + mod).equals(frame.getClassLoaderName()))
                        .findFirst())
                .map(Guard::place)
                .orElse(Place.of("unknown source"));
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

    private static List<StackTraceElement> modFrames(Throwable thrown) {
        return Arrays.stream(thrown.getStackTrace())
                .filter(frame -> String.valueOf(frame.getClassLoaderName()).startsWith(LOADER_PREFIX))
                .limit(MOST_FRAMES)
                .toList();
    }

    private static Place place(StackTraceElement frame) {
        String file = Objects.requireNonNullElse(frame.getFileName(), "unknown source");
        String member = frame.getClassName() + "." + frame.getMethodName();
        return new Place(file, Math.max(0, frame.getLineNumber()), 0, member, false);
    }

    /** Runs a class's public constructor that takes nothing. Call it inside {@link #run}. */
    public static <T> T construct(Class<T> type) {
        try {
            return type.getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new ReflectionFailure(e);
        }
    }

    private static final class ReflectionFailure extends RuntimeException {
        ReflectionFailure(ReflectiveOperationException cause) {
            super(cause);
        }
    }
}
