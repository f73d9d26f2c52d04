package dev.borough.host.game;

import static java.util.Objects.requireNonNull;

import dev.borough.host.scene.save.Save;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a city is to start.
 *
 * @param save a save or a scene; without one the builder's map is read
 * @param bakes whether it stops once the map has its sections, to be written as a scene
 * @param isReplica whether it is a guest's, which starts empty and runs only predicted systems */
record Start(@Nullable Save save, boolean streams, boolean bakes, boolean isReplica) {
    /** Null for a new city. */
    @Nullable
    Save city() {
        return save == null || save.isScene() ? null : save;
    }

    /** With other mods, or other versions, everything is loaded for a moment, so that their first systems see the whole city. */
    boolean loadsAll(Map<String, String> running) {
        Save city = city();
        return city == null || !city.running().equals(running);
    }

    /** Whether the save's requests for sections no longer hold. */
    boolean resets(Map<String, String> running) {
        return loadsAll(running) || requireNonNull(city()).streams() != streams;
    }

    /** Whether sections that the save has loaded need never be. */
    boolean isBare(Map<String, String> running) {
        return streams && resets(running) && !loadsAll(running);
    }
}
