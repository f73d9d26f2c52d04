package dev.borough.api.save;

import dev.borough.api.ecs.Component;

/** Metadata that the base game's streaming heeds: how near a {@link Viewpoint} must be for the section to load. */
@Component("borough:load_distance")
public final class LoadDistance {
    public float metres = 400;
}
