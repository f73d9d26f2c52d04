package dev.borough.host.scene;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** An outline on the ground. Inside is by the even-odd rule. */
final class Polygon {
    final double minX;
    final double maxX;
    final double minZ;
    final double maxZ;

    private final List<Point> corners;

    Polygon(List<Point> corners) {
        this.corners = corners;
        DoubleSummaryStatistics xs = corners.stream().mapToDouble(Point::x).summaryStatistics();
        DoubleSummaryStatistics zs = corners.stream().mapToDouble(Point::z).summaryStatistics();
        minX = xs.getMin();
        maxX = xs.getMax();
        minZ = zs.getMin();
        maxZ = zs.getMax();
    }

    /** A rectangle for each stretch of a line, a little longer than it is, so that bends leave no gap. */
    static List<Polygon> along(List<Point> line, double width) {
        List<Polygon> boxes = new ArrayList<>();
        for (int i = 1; i < line.size(); i++) {
            Point from = line.get(i - 1);
            Point direction = from.directionTo(line.get(i));
            double length = from.distanceTo(line.get(i));
            boxes.add(box(from.plus(direction, length / 2), direction, length + width / 4, width));
        }
        return boxes;
    }

    /** A rectangle around a centre, whose length lies along a direction of length 1. */
    static Polygon box(Point centre, Point direction, double length, double width) {
        Point across = direction.right();
        return new Polygon(List.of(
                centre.plus(direction, length / 2).plus(across, width / 2),
                centre.plus(direction, length / 2).plus(across, -width / 2),
                centre.plus(direction, -length / 2).plus(across, -width / 2),
                centre.plus(direction, -length / 2).plus(across, width / 2)));
    }

    int size() {
        return corners.size();
    }

    /** The longer side of its bounds. */
    double span() {
        return Math.max(maxX - minX, maxZ - minZ);
    }

    boolean contains(double x, double z) {
        if (x < minX || x > maxX || z < minZ || z > maxZ) return false;
        boolean inside = false;
        for (int edge = 0; edge < size(); edge++) inside ^= crosses(edge, z) && x < xAt(edge, z);
        return inside;
    }

    /** The edges that a line of constant z crosses, from low x to high. The inside is between each pair. */
    int[] edgesAt(double z) {
        IntArrayList edges = new IntArrayList(4);
        for (int edge = 0; edge < size(); edge++) {
            if (crosses(edge, z)) edges.add(edge);
        }
        edges.sort((a, b) -> Double.compare(xAt(a, z), xAt(b, z)));
        return edges.toIntArray();
    }

    /** The z of each corner, once, in order. */
    double[] levels() {
        return corners.stream().mapToDouble(Point::z).distinct().sorted().toArray();
    }

    double xAt(int edge, double z) {
        Point from = corners.get(edge);
        Point to = end(edge);
        return from.x() + (to.x() - from.x()) * (z - from.z()) / (to.z() - from.z());
    }

    private boolean crosses(int edge, double z) {
        return (corners.get(edge).z() > z) != (end(edge).z() > z);
    }

    private Point end(int edge) {
        return corners.get(edge + 1 == size() ? 0 : edge + 1);
    }
}
