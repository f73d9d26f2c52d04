package dev.borough.api.base;

import dev.borough.api.ecs.Component;

/** A building, and what it is for. */
@Component("base:building")
public final class Building {
    public Use use = Use.HOME;

    /** How many households or jobs it holds. */
    public int capacity = 1;

    /** How many of them are taken, by the last {@link Census}. */
    public int occupied;

    /** What a building is for. */
    public enum Use {
        HOME,
        SHOP,
        WORKSHOP,
        CIVIC
    }
}
