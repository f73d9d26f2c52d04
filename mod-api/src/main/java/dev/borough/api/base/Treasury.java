package dev.borough.api.base;

import dev.borough.api.ecs.Component;

/** A singleton: the town's money. */
@Component("base:treasury")
public final class Treasury {
    public double funds;

    /** In a minute. */
    public float taxes;

    /** In a minute. */
    public float upkeep;
}
