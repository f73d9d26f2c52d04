package dev.borough.api.base;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Derived;

/** Overrides the {@link Appearance} of one object. It is not saved, so removing a mod leaves no tint behind. */
@Derived
@Component("base:look")
public final class Look {
    /** A colour as {@code 0xrrggbb}, mixed into the object's own. */
    public int tint;

    /** How much of the tint is mixed in, from 0 to 1. */
    public float tintAmount;

    public float scale = 1;
    public boolean hidden;
}
