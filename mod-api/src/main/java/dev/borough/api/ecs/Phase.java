package dev.borough.api.ecs;

/** When a system runs. At the end of each phase all work has ended and command buffers play back. */
public enum Phase {
    /** Once, when a city starts, new or loaded. */
    LOAD,
    EARLY_UPDATE,
    INPUT,
    /** A tick: 1/30 s of game time. A frame runs none when paused and several in fast-forward. Simulate here. */
    FIXED_UPDATE,
    UPDATE,
    LATE_UPDATE
}
