package dev.borough.view.live;

import dev.borough.host.game.City;
import dev.borough.host.problem.Problem;
import java.nio.file.Path;
import java.util.Map;

/** What a {@link Game} asks of whoever started it. Each is called on the game's thread. */
public interface Keeper {
    /** The player whom the pages are. */
    default int player() {
        return 1;
    }

    /** Whether the mods' files have changed since this last said so. It must be quick. */
    default boolean haveModsChanged() {
        return false;
    }

    /**
     * The city that goes on from this one, which the game then closes.
     *
     * @param settings those that the player has changed, as JSON by id
     * @throws StartException if there is none
     */
    City reload(City city, Map<String, String> settings);

    /**
     * Returns where it went.
     *
     * @throws ProblemException if it was not saved
     */
    Path save(City city);

    /** Is told of each error in the city's report soon after it has come, and perhaps again later. */
    default void tell(Problem error) {}

    /**
     * Is called after each frame, for autosaves.
     *
     * @throws ProblemException if one was due, and was not written
     */
    default void afterFrame(City city) {}
}
