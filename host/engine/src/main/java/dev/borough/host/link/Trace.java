package dev.borough.host.link;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.borough.host.problem.Code;
import dev.borough.host.problem.Place;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A stack, as far as it is mods' code. A frame tells its mod by the name of its class loader. */
final class Trace {
    private static final int MOST_FRAMES = 12;

    private final List<StackTraceElement> all;

    /** The innermost first. */
    private final List<StackTraceElement> own;

    Trace(StackTraceElement[] frames) {
        // Only a hidden class, such as a lambda's, has a slash in its name.
        all = Stream.of(frames)
                .filter(frame -> !frame.getClassName().contains("/"))
                .toList();
        own = all.stream()
                .filter(frame -> String.valueOf(frame.getClassLoaderName()).startsWith(Tenant.PREFIX))
                .toList();
    }

    private static String modOf(StackTraceElement frame) {
        return frame.getClassLoaderName().substring(Tenant.PREFIX.length());
    }

    /** Each once, the outermost first. */
    List<String> mods() {
        return IntStream.range(0, own.size())
                .mapToObj(i -> modOf(own.get(own.size() - 1 - i)))
                .distinct()
                .toList();
    }

    Optional<String> innermostMod() {
        return own.stream().findFirst().map(Trace::modOf);
    }

    /** The one with most frames: where a stack happens to overflow says nothing of whose recursion it was. */
    Optional<String> deepestMod() {
        Map<String, Long> frames = own.stream().collect(groupingBy(Trace::modOf, counting()));
        return mods().stream().max(Comparator.comparing(frames::get));
    }

    /** Where a mod's innermost frame is. */
    Optional<Place> placeOf(String mod) {
        return own.stream()
                .filter(frame -> modOf(frame).equals(mod))
                .findFirst()
                .map(Trace::place);
    }

    List<String> lines() {
        return own.stream()
                .limit(MOST_FRAMES)
                .map(frame -> "at " + place(frame))
                .toList();
    }

    /** What the innermost mod has called. */
    String callee() {
        StackTraceElement frame = all.get(Math.max(0, all.indexOf(own.get(0)) - 1));
        return frame.getClassName() + "." + frame.getMethodName();
    }

    /** Whoever reads the log can keep a mod waiting, through no fault of the mod's. */
    boolean isLogging() {
        return all.stream().anyMatch(frame -> frame.getClassName().equals(ModLog.class.getName()));
    }

    ModFault timeout(String mod, String activity, String cause) {
        return new ModFault(Code.MOD_TIMEOUT, mod, activity, cause, placeOf(mod).orElse(null), lines());
    }

    private static Place place(StackTraceElement frame) {
        String file = Objects.requireNonNullElse(frame.getFileName(), "unknown source");
        String member = frame.getClassName() + "." + frame.getMethodName();
        return new Place(file, Math.max(0, frame.getLineNumber()), 0, member, false);
    }
}
