package dev.borough.host.game;

import dev.borough.host.mods.Candidate;
import dev.borough.host.mods.ModState;

/**
 * A mod that was found.
 *
 * @param version empty if its manifest cannot be read
 * @param state {@code loaded}, {@code refused}, {@code skipped} or {@code failed}
 */
public record ModInfo(String id, String version, String file, String state) {
    static ModInfo of(Candidate mod) {
        return new ModInfo(mod.id(), mod.version(), mod.fileName(), mod.state().id());
    }

    public boolean isLoaded() {
        return state.equals(ModState.LOADED.id());
    }
}
