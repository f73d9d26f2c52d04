package dev.borough.api;

import dev.borough.api.action.Actions;
import dev.borough.api.ecs.Service;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.ecs.Systems;
import dev.borough.api.ghost.Ghosts;
import dev.borough.api.placeholder.Placeholders;
import dev.borough.api.placeholder.PrefabEditor;
import dev.borough.api.save.Saves;
import java.util.function.Function;

/** What a mod can register. Registering is allowed only during {@link Mod#setUp}; the rest may be used later too. */
public interface ModContext {
    /** The mod's id, from {@code mod.json}. */
    String id();

    /** Whether a mod is running. Ask before you use the components of an optional dependency. */
    boolean isLoaded(String modId);

    Systems systems();

    Placeholders placeholders();

    /** The city's prefabs, after every mod's data has been merged. */
    PrefabEditor prefabs();

    Actions actions();

    Overlays overlays();

    Ghosts ghosts();

    Settings settings();

    Saves saves();

    /**
     * Offers a {@link Service} to the mods that can name its class. The factory runs once for each system that asks, and
     * what it declares counts as that system's own access.
     */
    <T> void provide(Class<T> service, Function<SystemSetup, ? extends T> factory);

    /** The content of a file under the mod's {@code assets/}, by its path from there. Fails if there is none. */
    byte[] resource(String path);

    /** Writes a line under the mod's name to the host's log, which on the command line is standard error. */
    void log(String message);
}
