package dev.borough.host.game.net;

import dev.borough.host.ecs.EntityWorld;
import dev.borough.host.game.action.Desk;
import dev.borough.host.ghost.GhostCollection;
import java.util.Map;

/**
 * What hosting and joining need of a city. It is for the engine alone.
 *
 * @param mods the version of each that the city started with, by id
 */
public record Parts(
        EntityWorld world, Desk desk, GhostCollection ghosts, Map<String, String> mods, Runnable forgetLand) {}
