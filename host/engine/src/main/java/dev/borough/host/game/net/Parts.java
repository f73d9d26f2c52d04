package dev.borough.host.game.net;

import dev.borough.host.ecs.EntityWorld;
import dev.borough.host.game.action.Desk;
import dev.borough.host.ghost.GhostCollection;
import dev.borough.host.problem.Problem;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * What hosting and joining need of a city. It is for the engine alone.
 *
 * @param mods the version of each that the city started with, by id
 * @param failed those of them that have failed since
 * @param report takes a problem for the city's report
 */
public record Parts(
        EntityWorld world,
        Desk desk,
        GhostCollection ghosts,
        Map<String, String> mods,
        Supplier<List<String>> failed,
        Consumer<Problem> report,
        Runnable forgetLand) {}
