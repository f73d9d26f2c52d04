package dev.borough.api.save;

import dev.borough.api.ecs.GameSystem;

/** Where a mod registers what runs when a map is baked, and when the mod is purged. */
public interface Saves {
    /**
     * Adds the baking system {@code <mod id>:<name>}. It is called for each section, once in a city's life: when the map is
     * baked or read, or else when the mod first joins the city.
     */
    void onBake(String name, BakingSystem.Factory factory);

    /** Adds a system that runs when the player purges this mod, with all sections loaded, to undo what it did to others' data. */
    void onPurge(String name, GameSystem.Factory factory);
}
