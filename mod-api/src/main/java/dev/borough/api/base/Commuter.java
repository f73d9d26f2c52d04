package dev.borough.api.base;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;
import dev.borough.api.possession.Pawn;

/** On a {@link Pawn} that goes to and fro between two objects. The base game gives it {@link Waypoint}s, or destroys the entity if no road joins the two. */
@Component("base:commuter")
public final class Commuter {
    public Entity from = Entity.NONE;
    public Entity to = Entity.NONE;
}
