package dev.borough.api.ecs;

/** What a system is given for one update. */
public interface Frame {
    /** The game time that this update covers, in seconds. */
    float deltaTime();

    /** How many ticks the city has finished. */
    long tick();

    /** Whether the city was made in this run rather than loaded from a save. */
    boolean isNewGame();

    /** Whether this system's mod has never run in this city before: true in a new game too. */
    boolean isNewToMod();

    /** Plays back at the end of the phase. */
    CommandBuffer commands();

    /** Plays back right after this system, so that the next one sees the result. */
    CommandBuffer postUpdateCommands();

    /**
     * Sends a record to the {@linkplain Systems#on handlers} of its class. It arrives at the end of the phase, after the
     * commands have played back, and in their order.
     */
    void send(Object event);

    Sketch sketch();

    /** The update's stream of random numbers, keyed by seed, system and tick. Refused inside a parallel loop. */
    Rng random();

    /** A new stream keyed by seed, system, tick and entity, which therefore does not depend on the order of visits. */
    Rng random(Entity entity);

    /** An entity in a section that is not loaded exists too. */
    boolean exists(Entity entity);

    /** The entity's saved 64-bit identity, as exports show it. Fails if the entity is gone or not loaded. */
    long stableId(Entity entity);
}
