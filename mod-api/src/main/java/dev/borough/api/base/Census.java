package dev.borough.api.base;

import dev.borough.api.ecs.Component;
import dev.borough.api.ghost.GhostField;

/** A singleton: the last count of the loaded part of the town, and the demand that follows from it. */
@Component("base:census")
public final class Census {
    @GhostField
    public int households;

    @GhostField
    public int employed;

    /** How many households the homes could hold. */
    @GhostField
    public int homes;

    /** Open or taken. */
    @GhostField
    public int jobs;

    /** From 0 to 1: how fast vacant lots grow homes. */
    @GhostField(quantization = 100)
    public float homeDemand;

    /** The same for shops and workshops. */
    @GhostField(quantization = 100)
    public float jobDemand;
}
