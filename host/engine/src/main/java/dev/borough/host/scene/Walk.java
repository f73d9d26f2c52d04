package dev.borough.host.scene;

import java.util.List;

/** A place that moves forwards along a line of at least two points. */
final class Walk {
    private final List<Point> line;
    private int segment;
    private double segmentStart;
    private double distance;

    Walk(List<Point> line) {
        this.line = line;
    }

    /** Returns whether the line is that long. */
    boolean moveTo(double fromStart) {
        distance = fromStart;
        for (; segment + 1 < line.size(); segment++) {
            double length = line.get(segment).distanceTo(line.get(segment + 1));
            if (distance < segmentStart + length) return true;
            segmentStart += length;
        }
        return false;
    }

    Point direction() {
        return line.get(segment).directionTo(line.get(segment + 1));
    }

    Point position() {
        return line.get(segment).plus(direction(), distance - segmentStart);
    }
}
