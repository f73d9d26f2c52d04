package dev.borough.api.base;

import dev.borough.api.ecs.Component;
import dev.borough.api.ghost.GhostField;

/** A building, and what it is for. */
@Component("base:building")
public final class Building {
    @GhostField
    public Use use = Use.HOME;

    /** How many households or jobs it holds. */
    @GhostField
    public int capacity = 1;

    /** How many of them are taken, by the last {@link Census}. */
    @GhostField
    public int occupied;

    /** What a building is for. */
    public enum Use {
        HOME,
        SHOP,
        WORKSHOP,
        CIVIC
    }
}
