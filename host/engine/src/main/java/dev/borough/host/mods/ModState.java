package dev.borough.host.mods;

import java.util.Locale;

/** What became of a mod. */
public enum ModState {
    LOADED,
    /** Its own files are at fault. */
    REFUSED,
    /** Because of a dependency, a duplicate or {@code breaks}. */
    SKIPPED,
    /** By the player. */
    DISABLED,
    /** At run time. */
    FAILED;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
