package dev.borough.base.traffic;

import static java.util.Objects.requireNonNull;

import dev.borough.api.base.Commuter;
import dev.borough.api.base.Motion;
import dev.borough.api.base.Road;
import dev.borough.api.base.Tuning;
import dev.borough.api.base.Waypoint;
import dev.borough.api.ecs.BufferLookup;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Land;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Query0;
import dev.borough.api.ecs.Query2;
import dev.borough.api.ecs.Rng;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.placeholder.Node;
import dev.borough.api.placeholder.Strip;
import dev.borough.api.placeholder.Transform;
import dev.borough.api.possession.Pawn;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gives a few new commuters their rounds each tick. One that no road serves is removed. */
public final class RouteSystem implements GameSystem {
    private static final int A_TICK = 8;
    private static final int TICKS_A_SECOND = 30;

    private final Entity numbers;
    private final Lookup<Tuning> tunings;
    private final Query2<Commuter, Pawn> unrouted;
    private final Query2<Road, Strip> roads;
    private final Query0 changedRoads;
    private final BufferLookup<Node> nodes;
    private final Lookup<Transform> transforms;
    private final Land land;

    // These follow from the roads alone, so a loaded city makes the same again.
    private @Nullable RoadGraph graph;
    private @Nullable Router router;
    private int roadCount;

    private int budget;

    public RouteSystem(SystemSetup setup, Entity numbers) {
        this.numbers = numbers;
        tunings = setup.read(Tuning.class);
        unrouted = setup.query()
                .read(Commuter.class)
                .read(Pawn.class)
                .withNone(Waypoint.class)
                .build();
        roads = setup.query()
                .read(Road.class)
                .read(Strip.class)
                .withAll(Node.class)
                .build();
        changedRoads = setup.query()
                .withAll(Road.class)
                .changed(Road.class, Strip.class, Node.class)
                .build();
        nodes = setup.readBuffer(Node.class);
        transforms = setup.read(Transform.class);
        land = setup.land();
        setup.requireForUpdate(unrouted);
    }

    @Override
    public void update(Frame frame) {
        if (graph == null || roadCount != roads.count() || !changedRoads.isEmpty()) survey(frame);
        float staySeconds = tunings.get(numbers).staySeconds;
        budget = A_TICK;
        unrouted.forEach((entity, commuter, pawn) -> {
            if (budget-- <= 0) return;
            Rng random = frame.random(entity);
            List<Waypoint> round = round(commuter, pawn, staySeconds * (0.5f + random.nextFloat()));
            if (round.isEmpty()) frame.commands().destroy(entity);
            round.forEach(point -> frame.commands().append(entity, point));
            Motion waiting = new Motion();
            waiting.ticksLeft = (int) (random.nextFloat() * staySeconds * TICKS_A_SECOND);
            frame.commands().add(entity, waiting);
        });
    }

    private void survey(Frame frame) {
        Map<Long, RoadGraph.Line> lines = new TreeMap<>();
        roads.forEach((entity, road, strip) -> {
            List<Node> line = new ArrayList<>();
            nodes.of(entity).forEach(line::add);
            if (line.size() > 1 && road.speed > 0)
                lines.put(frame.stableId(entity), new RoadGraph.Line(line, road.speed, strip.width));
        });
        graph = new RoadGraph(List.copyOf(lines.values()), land);
        router = new Router(graph);
        roadCount = roads.count();
    }

    private List<Waypoint> round(Commuter commuter, Pawn pawn, float staySeconds) {
        if (!transforms.has(commuter.from) || !transforms.has(commuter.to)) return List.of();
        Transform from = transforms.get(commuter.from);
        Transform to = transforms.get(commuter.to);
        Stretch first = requireNonNull(graph).nearest(from.x, from.z);
        Stretch last = graph.nearest(to.x, to.z);
        if (first == null || last == null) return List.of();
        List<Junction.Way> ways = requireNonNull(router).find(first.start, last.start);
        if (ways == null) return List.of();

        Round round = new Round(pawn);
        round.add(first.at(first.nearest(from.x, from.z), land), first.speed, first.width);
        round.add(first.start, first.speed, first.width);
        ways.forEach(way -> round.add(way.to(), way.speed(), way.width()));
        round.add(last.at(last.nearest(to.x, to.z), land), last.speed, last.width);
        return round.between(from, to, staySeconds);
    }
}
