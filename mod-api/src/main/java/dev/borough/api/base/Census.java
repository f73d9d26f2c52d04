package dev.borough.api.base;

import dev.borough.api.ecs.Component;

/** A singleton: the last count of the loaded part of the town, and the demand that follows from it. */
@Component("base:census")
public final class Census {
    public int households;
    public int employed;

    /** How many households the homes could hold. */
    public int homes;

    /** Open or taken. */
    public int jobs;

    /** From 0 to 1: how fast vacant lots grow homes. */
    public float homeDemand;

    /** The same for shops and workshops. */
    public float jobDemand;
}
