package dev.borough.host.scene;

import dev.borough.api.ecs.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Draws points evenly from a polygon of any shape, by cutting it into trapezoids. */
final class Scatter {
    /** Between two levels of z, with where it starts in x and how wide it is at each. */
    private record Trapezoid(double z, double depth, double nearX, double nearWidth, double farX, double farWidth) {}

    private final List<Trapezoid> pieces = new ArrayList<>();

    /** The area of each piece and all before it. */
    private final double[] areas;

    private boolean crossesItself;

    Scatter(Polygon outline) {
        double[] levels = outline.levels();
        for (int level = 1; level < levels.length; level++) cut(outline, levels[level - 1], levels[level]);
        areas = pieces.stream()
                .mapToDouble(piece -> piece.depth * (piece.nearWidth + piece.farWidth) / 2)
                .toArray();
        for (int i = 1; i < areas.length; i++) areas[i] += areas[i - 1];
    }

    private void cut(Polygon outline, double near, double far) {
        int[] edges = outline.edgesAt((near + far) / 2);
        for (int i = 1; i < edges.length; i++) {
            double nearX = outline.xAt(edges[i - 1], near);
            double farX = outline.xAt(edges[i - 1], far);
            double nearWidth = outline.xAt(edges[i], near) - nearX;
            double farWidth = outline.xAt(edges[i], far) - farX;
            crossesItself |= Math.min(nearWidth, farWidth) < -1e-3;
            if (i % 2 == 1 && nearWidth + farWidth > 0) {
                pieces.add(new Trapezoid(near, far - near, nearX, Math.max(0, nearWidth), farX, Math.max(0, farWidth)));
            }
        }
    }

    boolean crossesItself() {
        return crossesItself;
    }

    boolean isEmpty() {
        return pieces.isEmpty();
    }

    Point next(Rng random) {
        int found = Arrays.binarySearch(areas, random.nextFloat() * areas[areas.length - 1]);
        Trapezoid piece = pieces.get(found < 0 ? -found - 1 : found);
        // A trapezoid is two triangles, each densest at its own base.
        double toBase = Math.sqrt(random.nextFloat());
        double t = random.nextFloat() * (piece.nearWidth + piece.farWidth) < piece.farWidth ? toBase : 1 - toBase;
        double width = piece.nearWidth + (piece.farWidth - piece.nearWidth) * t;
        return new Point(
                piece.nearX + (piece.farX - piece.nearX) * t + width * random.nextFloat(), piece.z + piece.depth * t);
    }
}
