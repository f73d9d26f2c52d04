package dev.borough.api;

/**
 * The class that {@code mod.json} names as {@code main}. It must be public, with a public constructor that takes
 * nothing. Every city loads a mod's classes afresh, so static state never crosses from one city to the next.
 */
public interface Mod {
    /**
     * Registers the mod's systems and hooks. It is called for each city, new or loaded, after the mod's dependencies, and
     * again, on fresh classes, whenever another mod's failure makes the city start over. If it throws, the city is made as if the mod were not installed.
     */
    void setUp(ModContext mod);
}
