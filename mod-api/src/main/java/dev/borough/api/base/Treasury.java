package dev.borough.api.base;

import dev.borough.api.ecs.Component;
import dev.borough.api.ghost.GhostField;

/** A singleton: the town's money. */
@Component("base:treasury")
public final class Treasury {
    @GhostField(quantization = 1)
    public double funds;

    /** In a minute. */
    @GhostField(quantization = 1)
    public float taxes;

    /** In a minute. */
    @GhostField(quantization = 1)
    public float upkeep;
}
