package dev.borough.api.base;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Derived;
import dev.borough.api.ghost.GhostField;

/** Overrides the {@link Appearance} of one object. It is not saved, so removing a mod leaves no tint behind. */
@Derived
@Component("base:look")
public final class Look {
    /** A colour as {@code 0xrrggbb}, mixed into the object's own. */
    @GhostField
    public int tint;

    /** How much of the tint is mixed in, from 0 to 1. */
    @GhostField(quantization = 100)
    public float tintAmount;

    @GhostField(quantization = 100)
    public float scale = 1;

    @GhostField
    public boolean hidden;
}
