package dev.borough.api.base;

import dev.borough.api.ecs.Component;

/** Makes a strip part of the road graph. Roads join where they cross, and where one ends at another. */
@Component("base:road")
public final class Road {
    /** In metres a second. */
    public float speed = 11;
}
