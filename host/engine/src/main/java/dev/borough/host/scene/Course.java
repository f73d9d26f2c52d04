package dev.borough.host.scene;

import dev.borough.host.json.Json;
import dev.borough.host.problem.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Reads the line of a road or river, or the outline of a lake or wood. */
final class Course {
    static final int MOST_POINTS = 4096;
    private static final int CURVE_STEPS = 8;

    private Course() {}

    /** Empty, with an error in the source, if it has too few points or too many. */
    static List<Point> read(Json owner, String key, boolean closed) {
        Json list = owner.require(key);
        List<Point> points = new ArrayList<>();
        for (Json item : list.items()) {
            Point point = Point.read(item);
            if (points.isEmpty() || !point.equals(points.get(points.size() - 1))) points.add(point);
        }
        if (closed && points.size() > 1 && points.get(0).equals(points.get(points.size() - 1)))
            points.remove(points.size() - 1);
        int least = closed ? 3 : 2;
        List<Point> course = owner.get("curved").truth(false) && points.size() >= 3 ? curve(points, closed) : points;
        if (points.size() >= least && course.size() <= MOST_POINTS) return course;
        if (list.isPresent()
                && list.items().stream().allMatch(item -> item.items().size() == 2)) {
            list.error(
                    Text.quote(key) + " has " + Text.count(course.size(), "different point"),
                    "give it from " + least + " to " + MOST_POINTS + "; a curve makes " + CURVE_STEPS + " of each");
        }
        return List.of();
    }

    /** A Catmull-Rom spline, which passes through every point. */
    private static List<Point> curve(List<Point> points, boolean closed) {
        int count = points.size();
        IntFunction<Point> at = i -> points.get(closed ? Math.floorMod(i, count) : Math.max(0, Math.min(i, count - 1)));
        List<Point> curve = new ArrayList<>();
        for (int i = 0; i < (closed ? count : count - 1); i++) {
            for (int step = 0; step < CURVE_STEPS; step++) {
                double t = (double) step / CURVE_STEPS;
                curve.add(new Point(0, 0)
                        .plus(at.apply(i - 1), ((2 - t) * t - 1) * t / 2)
                        .plus(at.apply(i), ((3 * t - 5) * t * t + 2) / 2)
                        .plus(at.apply(i + 1), ((4 - 3 * t) * t + 1) * t / 2)
                        .plus(at.apply(i + 2), (t - 1) * t * t / 2));
            }
        }
        if (!closed) curve.add(points.get(count - 1));
        return curve;
    }
}
