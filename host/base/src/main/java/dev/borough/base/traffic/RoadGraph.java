package dev.borough.base.traffic;

import dev.borough.api.ecs.Land;
import dev.borough.api.placeholder.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The roads, cut into short stretches and joined wherever they meet. */
final class RoadGraph {
    /** One road. */
    record Line(List<Node> nodes, float speed, float width) {}

    private static final float STRETCH_METRES = 30;
    private static final int MOST_STRETCHES = 200_000;

    /** How far from a road's edge another may end, and still join it. */
    private static final float GAP = 8;

    final float topSpeed;

    private final Land land;
    private final float stretchMetres;
    private final List<Stretch> stretches = new ArrayList<>();

    /** Each stretch is in the cell of its start. A cell is so large that all that is near a point is in the nine around it. */
    private final Map<Long, List<Stretch>> cells = new HashMap<>();

    RoadGraph(List<Line> roads, Land land) {
        this.land = land;
        topSpeed = (float) roads.stream().mapToDouble(Line::speed).max().orElse(1);
        stretchMetres = Math.max(
                STRETCH_METRES,
                (float) roads.stream().mapToDouble(RoadGraph::length).sum() / MOST_STRETCHES);
        List<Junction> ends = new ArrayList<>();
        roads.forEach(road -> cut(road, ends));
        for (Junction end : ends) {
            for (Stretch other : near(end.x, end.z)) {
                if (!other.touches(end) && other.distanceTo(end.x, end.z) <= other.width / 2 + GAP)
                    other.meet(end, land);
            }
        }
        stretches.forEach(Stretch::pave);
    }

    private static double length(Line road) {
        return IntStream.range(1, road.nodes.size())
                .mapToDouble(i -> distance(road.nodes.get(i - 1), road.nodes.get(i)))
                .sum();
    }

    private static float distance(Node from, Node to) {
        float metres = (float) Math.hypot(to.x - from.x, to.z - from.z);
        return Float.isFinite(metres) ? metres : 0;
    }

    private void cut(Line road, List<Junction> ends) {
        Junction last = new Junction(road.nodes.get(0).x, road.nodes.get(0).z, land);
        ends.add(last);
        for (int i = 1; i < road.nodes.size(); i++) {
            Node from = road.nodes.get(i - 1);
            Node to = road.nodes.get(i);
            int pieces = (int) Math.ceil(distance(from, to) / stretchMetres);
            for (int piece = 1; piece <= pieces; piece++) {
                Junction next = new Junction(
                        from.x + (to.x - from.x) * piece / pieces, from.z + (to.z - from.z) * piece / pieces, land);
                add(new Stretch(last, next, road.speed, road.width));
                last = next;
            }
        }
        ends.add(last);
    }

    private void add(Stretch stretch) {
        for (Stretch other : near(stretch.start.x, stretch.start.z)) {
            if (!other.touches(stretch.start)) stretch.cross(other, land);
        }
        stretches.add(stretch);
        cells.computeIfAbsent(cell(stretch.start.x, stretch.start.z, 0, 0), key -> new ArrayList<>())
                .add(stretch);
    }

    /** The nearest stretch, unless it is further than a lot is deep. */
    @Nullable
    Stretch nearest(float x, float z) {
        return near(x, z).stream()
                .min(Comparator.comparingDouble(stretch -> stretch.distanceTo(x, z)))
                .orElse(null);
    }

    private List<Stretch> near(float x, float z) {
        List<Stretch> found = new ArrayList<>();
        for (int i = 0; i < 9; i++) found.addAll(cells.getOrDefault(cell(x, z, i % 3 - 1, i / 3 - 1), List.of()));
        return found;
    }

    private long cell(float x, float z, int right, int up) {
        float side = 3 * stretchMetres;
        return ((long) Math.floor(x / side) + right) * 1_000_003 + (long) Math.floor(z / side) + up;
    }
}
