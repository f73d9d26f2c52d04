package dev.borough.host.problem;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that went wrong.
 *
 * @param mod the mod at fault, if one is
 * @param fix what to do, unless the message starts with that
 * @param frames for a failure at run time, the stack frames that are mods' own
 */
public record Problem(
        Code code,
        boolean isError,
        @Nullable String mod,
        @Nullable Place place,
        String message,
        @Nullable String fix,
        List<String> frames) {
    public static Problem error(Code code, String message) {
        return new Problem(code, true, null, null, message, null, List.of());
    }

    public static Problem warning(Code code, String message) {
        return new Problem(code, false, null, null, message, null, List.of());
    }

    public Problem by(@Nullable String culprit) {
        return new Problem(code, isError, culprit, place, message, fix, frames);
    }

    public Problem at(@Nullable Place where) {
        return new Problem(code, isError, mod, where, message, fix, frames);
    }

    public Problem withFix(@Nullable String remedy) {
        return new Problem(code, isError, mod, place, message, remedy, frames);
    }

    public Problem withFrames(List<String> stack) {
        return new Problem(code, isError, mod, place, message, fix, List.copyOf(stack));
    }

    /** Puts the circumstances before the message. */
    public Problem when(String circumstances) {
        return new Problem(code, isError, mod, place, circumstances + ", " + message, fix, frames);
    }

    public Problem asError() {
        return new Problem(code, true, mod, place, message, fix, frames);
    }

    public Problem asWarning() {
        return new Problem(code, false, mod, place, message, fix, frames);
    }

    public String severity() {
        return isError ? "error" : "warning";
    }

    public ProblemException toException() {
        return new ProblemException(List.of(this));
    }

    /** The report for people, safe to print on a terminal. */
    @Override
    public String toString() {
        List<String> lines = new ArrayList<>();
        lines.add(severity() + "[" + code.id() + "]: " + message);
        if (place != null && frames.isEmpty()) lines.add("  at " + place);
        frames.forEach(frame -> lines.add("  " + frame));
        if (fix != null) lines.add("  fix: " + fix);
        return lines.stream().map(Text::printable).collect(joining("\n"));
    }
}
