package dev.borough.api.base;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;

/** On a zoned {@link Lot} that waits for demand. It is then replaced. */
@Component("base:vacant")
public final class Vacant {
    /** What takes its place: usually a placeholder. */
    public Entity grows = Entity.NONE;

    /** Which demand it answers. */
    public Building.Use use = Building.Use.HOME;
}
