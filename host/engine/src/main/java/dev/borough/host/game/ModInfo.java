package dev.borough.host.game;

import dev.borough.host.game.action.Input;
import dev.borough.host.mods.Candidate;
import dev.borough.host.mods.ModState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A mod that was found.
 *
 * @param version empty if its manifest cannot be read
 * @param state {@code loaded}, {@code refused}, {@code skipped}, {@code disabled} or {@code failed}
 * @param savedVersion the highest version that the save has been written with, if the city is from one that had the mod
 * @param saveChanges what loading the save did to the mod's data, in words
 * @param settings none unless the mod has been set up
 */
public record ModInfo(
        String id,
        String version,
        String file,
        String state,
        String name,
        @Nullable String savedVersion,
        List<String> saveChanges,
        List<Setting> settings) {
    /** A setting and its value in this city.
     *
     * @param takes its type and range, in words
     * @param from {@code default}, {@code player} or {@code save}
     */
    public record Setting(String name, Object value, Object byDefault, String takes, String from, Input input) {}

    static ModInfo of(Candidate mod, @Nullable String savedVersion, List<String> saveChanges, List<Setting> settings) {
        return new ModInfo(
                mod.id(),
                mod.version(),
                mod.fileName(),
                mod.state().id(),
                mod.name(),
                savedVersion,
                saveChanges,
                settings);
    }

    public boolean isLoaded() {
        return state.equals(ModState.LOADED.id());
    }
}
