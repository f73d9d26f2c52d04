package dev.borough.api.base;

import dev.borough.api.ecs.Component;

/** What an object costs the town. */
@Component("base:upkeep")
public final class Upkeep {
    public float perMinute;
}
