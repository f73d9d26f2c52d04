package dev.borough.api;

/**
 * Declares a mod's settings during set-up, and gives each one's value for this city. The player chooses them, and a save
 * keeps those that it was made with, which then win. A range includes its ends, and must hold the default. Declaring a name twice
 * fails the mod, so keep the value.
 */
public interface Settings {
    int integer(String name, int byDefault, int min, int max);

    double number(String name, double byDefault, double min, double max);

    boolean flag(String name, boolean byDefault);

    <E extends Enum<E>> E choice(String name, E byDefault);

    String text(String name, String byDefault);

    /** For settings that do not affect the simulation. No save keeps them, so the player's choice always holds. */
    Settings local();
}
