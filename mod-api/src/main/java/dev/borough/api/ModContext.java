package dev.borough.api;

import dev.borough.api.ecs.Systems;
import dev.borough.api.placeholder.Placeholders;
import dev.borough.api.placeholder.Prefabs;

/** What a mod can register. Registering is allowed only during {@link Mod#setUp}; the log may be kept. */
public interface ModContext {
    /** The mod's id, from {@code mod.json}. */
    String id();

    Systems systems();

    Placeholders placeholders();

    /** The city's prefabs, after every mod's data has been merged. */
    Prefabs prefabs();

    /** Writes a line under the mod's name to the host's log, which on the command line is standard error. */
    void log(String message);
}
