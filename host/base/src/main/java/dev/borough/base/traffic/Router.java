package dev.borough.base.traffic;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Finds the quickest way between two junctions, by A*. */
final class Router {
    private record Lead(Junction junction, float estimate) {}

    private final float topSpeed;
    private int search;

    Router(RoadGraph graph) {
        topSpeed = graph.topSpeed;
    }

    /** The ways to take, in order, or null if there is no connection. */
    @Nullable
    List<Junction.Way> find(Junction start, Junction goal) {
        PriorityQueue<Lead> open = new PriorityQueue<>((a, b) -> Float.compare(a.estimate, b.estimate));
        start.search = ++search;
        start.seconds = 0;
        open.add(new Lead(start, estimate(start, goal)));
        for (Lead lead; (lead = open.poll()) != null; ) {
            Junction here = lead.junction;
            if (here == goal) return trace(start, goal);
            if (lead.estimate > estimate(here, goal)) continue;
            for (Junction.Way way : here.ways) {
                Junction next = way.to();
                if (next.search == search && next.seconds <= here.seconds + way.seconds()) continue;
                next.search = search;
                next.seconds = here.seconds + way.seconds();
                next.from = here;
                next.by = way;
                open.add(new Lead(next, estimate(next, goal)));
            }
        }
        return null;
    }

    private float estimate(Junction here, Junction goal) {
        return here.seconds + here.distanceTo(goal.x, goal.z) / topSpeed;
    }

    private static List<Junction.Way> trace(Junction start, Junction goal) {
        List<Junction.Way> ways = new ArrayList<>();
        for (Junction here = goal; here != start; here = requireNonNull(here.from)) ways.add(requireNonNull(here.by));
        Collections.reverse(ways);
        return ways;
    }
}
