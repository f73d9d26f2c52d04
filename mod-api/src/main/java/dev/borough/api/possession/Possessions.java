package dev.borough.api.possession;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Derived;

/** A singleton that tells of this frame's possession pass. */
@Derived
@Component("base:possessions")
public final class Possessions {
    /** How many controllers let go of a pawn that no longer existed. */
    public int releasedCount;
}
