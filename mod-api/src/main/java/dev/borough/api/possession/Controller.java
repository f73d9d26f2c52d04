package dev.borough.api.possession;

import dev.borough.api.ecs.Component;

/** Stands for a player, from their first possession action on. It outlives its pawns. */
@Component("base:controller")
public final class Controller {
    public int player;
}
