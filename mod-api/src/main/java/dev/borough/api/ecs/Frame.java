package dev.borough.api.ecs;

/** What a system is given for one update. */
public interface Frame {
    /**
     * In seconds. In {@link Phase#FIXED_UPDATE} it is game time: 1/30, times the system's {@code every}. In {@code LOAD} it is 0. Elsewhere it is the
     * frame's length, which passes during a pause and which no recording keeps, so do not simulate by it.
     */
    float deltaTime();

    /** How many ticks the city has finished. */
    long tick();

    /** Whether the city was made in this run rather than loaded from a save. It stays so for the whole run, so ask only in {@link Phase#LOAD}. */
    boolean isNewGame();

    /** Whether the city started without a trace of this system's mod, as a new one does too. Ask only in {@link Phase#LOAD}. */
    boolean isNewToMod();

    /** Plays back at the end of the phase. */
    CommandBuffer commands();

    /** Plays back right after this system, so that the next one sees the result. No system of a mod that uses it runs beside another, so prefer {@link #commands}. */
    CommandBuffer postUpdateCommands();

    /**
     * Sends a record to the {@linkplain Systems#on handlers} of its class. It arrives at the end of the phase, after the
     * commands have played back, and in their order.
     */
    void send(Record event);

    /** For lines and labels that the viewer shows on request. */
    Sketch sketch();

    /** The update's stream of random numbers, keyed by seed, system and tick. Refused inside a parallel loop. */
    Rng random();

    /**
     * A stream keyed by seed, system, tick and entity, which therefore does not depend on the order of visits. Each call starts the same stream again,
     * so keep it to draw several numbers. Fails if the entity is gone, deferred or not loaded.
     */
    Rng random(Entity entity);

    /** An entity in a section that is not loaded exists too. */
    boolean exists(Entity entity);

    /** The entity's saved 64-bit identity, as exports show it. Fails if the entity is gone or not loaded. */
    long stableId(Entity entity);
}
