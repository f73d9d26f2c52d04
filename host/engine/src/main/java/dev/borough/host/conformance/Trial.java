package dev.borough.host.conformance;

import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import org.jspecify.annotations.Nullable;

/** A way to play a city that must end in the same city as {@link #PLAIN}, and what it means if it does not. */
enum Trial {
    PLAIN("in a plain run", Code.UNREPEATABLE, null),
    THREADS(
            "on several threads",
            Code.UNREPEATABLE,
            "a parallel loop, a hook or two systems share a Java object: keep what changes in components"),
    ELSEWHERE(
            "in a second JVM",
            Code.UNREPEATABLE,
            "do not depend on the hash or text of a JDK object, or on the machine's language or time zone"),
    RELOADED(
            "after a save and load",
            Code.UNSAVED_STATE,
            "keep state in components, not in a system's fields or in statics, and have a LOAD system ask frame.isNewToMod()"),
    REMOVED(
            "after the mod was removed and put back",
            Code.UNSAVED_STATE,
            "leave a mod's data alone while it is away, and do not set it up again when it returns"),
    FAST_FORWARD(
            "at several ticks a frame",
            Code.FRAME_DEPENDENT,
            "simulate in FIXED_UPDATE, and make what other phases write @Derived");

    final String circumstances;

    private final Code code;
    private final @Nullable String fix;

    Trial(String circumstances, Code code, @Nullable String fix) {
        this.circumstances = circumstances;
        this.code = code;
        this.fix = fix;
    }

    Problem problemOf(String difference) {
        Problem error = Problem.error(code, difference).withFix(fix);
        return this == FAST_FORWARD ? error.asWarning() : error;
    }
}
