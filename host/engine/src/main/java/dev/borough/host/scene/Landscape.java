package dev.borough.host.scene;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Rng;
import dev.borough.api.placeholder.Strip;
import dev.borough.host.data.Named;
import dev.borough.host.data.Pose;
import dev.borough.host.ecs.type.Mix;
import dev.borough.host.json.Json;
import dev.borough.host.problem.Text;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Lays out a map's hills, water, roads with what lines them, and scatters, each clear of those before it. */
final class Landscape {
    private static final int MOST_HILLS = 256;
    private static final int MOST_TRIES = 1000;
    private static final int MOST_SIZE = 2000;

    private record Road(Json json, long identity, List<Point> line, double width) {}

    final List<Hill> hills = new ArrayList<>();

    private final Placing placing;
    private final Terrain terrain = new Terrain(hills);
    private final Ground ground = new Ground();

    Landscape(Placing placing) {
        this.placing = placing;
    }

    void read(Json map) {
        map.get("hills").items().forEach(this::hill);
        map.get("water").items().forEach(this::water);
        List<Road> roads = map.get("roads").items().stream().map(this::road).toList();
        roads.forEach(road -> line(road, "verge", Set.of("prefab", "side", "spacing", "offset"), this::verge));
        roads.forEach(road -> line(road, "lots", Set.of("prefab", "side", "width", "depth", "offset"), this::lots));
        if (ground.isFull()) {
            map.error(
                    "water, roads and lots cover more than " + Ground.MOST_SQUARE_KILOMETRES + " square kilometres",
                    "make the map smaller");
        }
        map.get("scatter").items().forEach(this::scatter);
    }

    private void hill(Json json) {
        json.only(Set.of("center", "radius", "height"));
        Point centre = Point.read(json.require("center"));
        Hill hill = new Hill();
        hill.x = (float) centre.x();
        hill.z = (float) centre.z();
        hill.radius = (float) json.require("radius").number(1, Pose.MOST_METRES, 1);
        hill.height = (float) json.require("height").number(-10_000, 10_000, 0);
        if (hills.size() < MOST_HILLS) hills.add(hill);
        else json.error("the map has more than " + MOST_HILLS + " hills", "use fewer and larger ones");
    }

    private void water(Json json) {
        long identity = placing.claim("water", json.require("key"));
        if (json.get("polygon").isPresent()) {
            List<Point> outline = Course.read(json.only(Set.of("key", "prefab", "polygon", "curved")), "polygon", true);
            if (!outline.isEmpty()) ground.take(new Polygon(outline));
            withNodes(json, identity, outline);
        } else {
            strip(json.only(Set.of("key", "prefab", "points", "width", "curved")), identity);
        }
    }

    private Road road(Json json) {
        json.only(Set.of("key", "prefab", "points", "width", "curved", "lots", "verge"));
        return strip(json, placing.claim("roads", json.require("key")));
    }

    private Road strip(Json json, long identity) {
        List<Point> line = Course.read(json, "points", false);
        Strip strip = new Strip();
        strip.width = (float) json.require("width").number(1, MOST_SIZE, 1);
        ground.take(line, strip.width);
        withNodes(json, identity, line).ifPresent(entity -> placing.commands.add(entity, strip));
        return new Road(json, identity, line, strip.width);
    }

    private Optional<Entity> withNodes(Json json, long identity, List<Point> points) {
        Named prefab = placing.prefab(json.require("prefab"));
        if (prefab == null || !placing.admit(json, 1)) return Optional.empty();
        Entity entity = placing.place(identity, prefab, null);
        for (Point point : points) {
            placing.addNode(entity, (float) point.x(), terrain.heightAt(point.x(), point.z()), (float) point.z());
        }
        return Optional.of(entity);
    }

    /** One rule of a road, on one of its sides. */
    private record Row(Road road, Json rule, Named prefab, int side, long identity) {}

    private void line(Road road, String list, Set<String> keys, Consumer<Row> placer) {
        Long2IntOpenHashMap twins = new Long2IntOpenHashMap();
        for (Json rule : road.json.get(list).items()) {
            Named prefab = placing.prefab(rule.only(keys).require("prefab"));
            for (int side : sides(rule.get("side"))) {
                if (prefab == null || road.line.isEmpty()) continue;
                long identity = Mix.of(Mix.of(road.identity, prefab.stableId), Mix.of(list + side));
                placer.accept(new Row(road, rule, prefab, side, Mix.of(identity, twins.addTo(identity, 1))));
            }
        }
    }

    private static List<Integer> sides(Json side) {
        Map<String, List<Integer>> sides = Map.of("left", List.of(-1), "right", List.of(1), "both", List.of(-1, 1));
        String name = side.text("both");
        if (!sides.containsKey(name)) side.error("unknown side " + side, Text.suggest(name, sides.keySet(), ""));
        return sides.getOrDefault(name, List.of());
    }

    /** Things at even steps beside a road, or on it where the offset is negative. */
    private void verge(Row row) {
        double spacing = row.rule.require("spacing").number(1, MOST_SIZE, MOST_SIZE);
        double offset = row.rule.get("offset").number(-MOST_SIZE, MOST_SIZE, 1.5);
        Walk walk = new Walk(row.road.line);
        for (int step = 0; walk.moveTo((step + 0.5) * spacing) && placing.admit(row.rule, 1); step++) {
            Point at = walk.position().plus(walk.direction().right(), row.side * (row.road.width / 2 + offset));
            if (offset < 0 || ground.isFree(at))
                place(
                        Mix.of(row.identity, step),
                        row.prefab,
                        at,
                        walk.direction().yaw() + 90 * (1 - row.side));
        }
    }

    /** Lots that face the road, wherever one fits. */
    private void lots(Row row) {
        double width = row.rule.require("width").number(4, MOST_SIZE, MOST_SIZE);
        double depth = row.rule.require("depth").number(4, MOST_SIZE, MOST_SIZE);
        double offset = row.rule.get("offset").number(1, MOST_SIZE, 3);
        int stepsALot = 8;
        Walk walk = new Walk(row.road.line);
        for (int step = stepsALot / 2; walk.moveTo(step * width / stepsALot) && !ground.isFull(); step++) {
            Point outwards = new Point(0, 0).plus(walk.direction().right(), row.side);
            Point centre = walk.position().plus(outwards, row.road.width / 2 + offset + depth / 2);
            // A little smaller than it is, so that neighbours on a bend or a slant may touch.
            if (!ground.isFree(Polygon.box(centre, walk.direction(), width - 2, depth - 2))) continue;
            if (!placing.admit(row.rule, 1)) return;
            ground.take(Polygon.box(centre, walk.direction(), width, depth));
            place(Mix.of(row.identity, step), row.prefab, centre, outwards.yaw() + 180);
            step += stepsALot - 1;
        }
    }

    private void scatter(Json json) {
        json.only(Set.of("key", "prefab", "count", "polygon", "curved"));
        long identity = placing.claim("scatter", json.require("key"));
        Named prefab = placing.prefab(json.require("prefab"));
        long count = json.require("count").whole(0, Placing.MOST_OBJECTS, 0);
        List<Point> outline = Course.read(json, "polygon", true);
        if (prefab == null || outline.isEmpty() || !placing.admit(json.get("count"), count)) return;
        Scatter scatter = new Scatter(new Polygon(outline));
        if (scatter.isEmpty() || scatter.crossesItself()) {
            json.get("polygon")
                    .error("the polygon crosses itself or has no inside", "list its corners in order around it");
            return;
        }
        for (int index = 0; index < count && !json.source.hasProblems(); index++) {
            long stableId = Mix.of(identity, index);
            Rng random = new Rng(stableId);
            Point at = scatter.next(random);
            for (int tries = 1; !ground.isFree(at); tries++) {
                if (tries == MOST_TRIES) {
                    json.get("polygon")
                            .error("water, roads and lots leave no room in the polygon", "move it or make it larger");
                    return;
                }
                at = scatter.next(random);
            }
            place(stableId, prefab, at, random.nextInt(360));
        }
    }

    private void place(long stableId, Named prefab, Point at, double yaw) {
        placing.place(
                stableId,
                prefab,
                new Pose((float) at.x(), terrain.heightAt(at.x(), at.z()), (float) at.z(), (float) yaw, 0, 0));
    }
}
