package dev.borough.api.possession;

import dev.borough.api.ecs.Component;
import dev.borough.api.ghost.GhostField;

/** Stands for a player, from their first possession action on. It outlives its pawns. */
@Component("base:controller")
public final class Controller {
    @GhostField
    public int player;
}
