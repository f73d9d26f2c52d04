package dev.borough.host.ecs;

import dev.borough.host.ecs.command.Author;
import java.util.Map;
import java.util.TreeMap;

/** What a city knows of its own past, besides its entities. A save keeps all of it but {@link #isNewGame}. */
public final class Clock {
    public static final float TICK_SECONDS = 1f / 30;
    public static final int MOST_PLAYERS = 10_000;

    public final long seed;
    public final boolean isNewGame;

    /** How many ticks have finished. */
    public long tick;

    /** The mods that had run in this city before this start, each with its highest version. */
    public final Map<String, String> mods = new TreeMap<>();

    /** By system id. Those of absent mods stay, so that a mod that returns reuses no stable id. */
    public final Map<String, Author> authors = new TreeMap<>();

    /** The settings that affect the simulation, as JSON, by {@code <mod id>:<name>}. Those of absent mods stay. */
    public final Map<String, String> settings = new TreeMap<>();

    /** The number of each guest who has acted here, by the digest of their pass. */
    public final Map<String, Integer> guests = new TreeMap<>();

    public Clock(long seed, boolean isNewGame) {
        this.seed = seed;
        this.isNewGame = isNewGame;
    }

    public Author author(String systemId) {
        return authors.computeIfAbsent(systemId, Author::new);
    }
}
