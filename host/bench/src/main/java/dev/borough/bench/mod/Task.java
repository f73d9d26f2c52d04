package dev.borough.bench.mod;

import dev.borough.api.ecs.Rng;

/** What one run does. Every side gives each the same result. */
public enum Task {
    /** Position += velocity x time. */
    MOVE,
    /** The same, 100 times over, for a world so small that one pass could not be timed. */
    MOVE_OFTEN,
    /** The same, over entities in 100 archetypes. */
    MOVE_SCATTERED,
    /** The same, in components of 12 fields, of which it uses 3. */
    MOVE_WIDE,
    /** A body with six components. */
    SIX,
    /** A body whose branch no processor can predict. */
    BRANCH,
    /** A body too large to inline. */
    LARGE,
    CREATE,
    /** Creates entities that all have the defaults. */
    CREATE_ALIKE,
    DESTROY,
    /** Adds a component to every fourth entity, and then removes it. */
    TOGGLE,
    /** The same, on a new quarter each time, in no pattern. */
    TOGGLE_ANY,
    /** Reads every entity's position, in shuffled order. */
    READ,
    /** Long sums for each entity, in one parallel loop. */
    COMPUTE_LOOP,
    /** The same sums in each of two systems. */
    COMPUTE_SYSTEMS,
    PLACEHOLDERS,
    HOOKED_PLACEHOLDERS,
    /** Starts as many mods as there would be entities. */
    START,
    /** Reads and checks a mod that bundles a library. */
    CHECK_FASTUTIL,
    CHECK_MATH,
    SAVE,
    LOAD,
    /** The bytes that one guest is sent of the base game's traffic. */
    SEND,

    /** The time that it takes to find and encode them. */
    ENCODE,

    CITY_TICK,

    /** The heap that a crossing of the map needs. */
    CROSS,
    /** Nothing is timed: it is the size of the world that counts. */
    HEAP;

    public static final float SECONDS = 1f / 30;
    public static final int OFTEN = 100;

    /** Whether entity number {@code i} gets the component in a round of toggling. */
    public boolean chooses(int i, int round) {
        return this == TOGGLE ? i % 4 == 0 : new Rng(((long) round << 32) + i).nextLong() >>> 62 == 0;
    }

    public boolean creates() {
        return this == CREATE || this == CREATE_ALIKE;
    }

    public boolean toggles() {
        return this == TOGGLE || this == TOGGLE_ANY;
    }

    public boolean checks() {
        return this == CHECK_FASTUTIL || this == CHECK_MATH;
    }

    public boolean usesSaves() {
        return this == SAVE || this == LOAD || this == CROSS;
    }

    /** Whether a run is long, and no city runs systems in it. */
    public boolean isStartUp() {
        return this == START || checks() || usesSaves();
    }

    public boolean replicates() {
        return this == SEND || this == ENCODE;
    }

    public boolean picks() {
        return this == PLACEHOLDERS || this == HOOKED_PLACEHOLDERS;
    }

    /** The weight hook's rule. */
    public static int weigh(float x, int weight) {
        return x < 500 ? weight + 40 : weight;
    }
}
