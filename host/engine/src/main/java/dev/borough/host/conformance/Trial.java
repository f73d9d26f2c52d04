package dev.borough.host.conformance;

/** A way to play a city that must end in the same city as {@link #PLAIN}. */
enum Trial {
    PLAIN("in a plain run"),
    THREADS("on several threads"),
    ELSEWHERE("in a second JVM"),
    RELOADED("after a save and load"),
    REMOVED("after the mod was removed and put back"),
    FAST_FORWARD("at several ticks a frame");

    final String circumstances;

    Trial(String circumstances) {
        this.circumstances = circumstances;
    }
}
