package dev.borough.base.site;

import org.jspecify.annotations.Nullable;

/** A rectangle on the ground. Its depth lies along the direction that it faces, whose sine and cosine it keeps. */
record Footprint(float x, float z, float sin, float cos, float width, float depth) {
    /** Narrower than any road or brook. */
    private static final float STEP = 2.5f;

    /** Neighbours may overlap by this much. */
    private static final float SLACK = 0.5f;

    static Footprint of(float x, float z, float yaw, float width, float depth) {
        double angle = Math.toRadians(yaw);
        return new Footprint(x, z, (float) Math.sin(angle), (float) Math.cos(angle), width, depth);
    }

    /** Of the circle around it. */
    float radius() {
        return (float) Math.sqrt(width * width + depth * depth) / 2;
    }

    boolean overlaps(Footprint other) {
        return !separates(other) && !other.separates(this);
    }

    /** Whether the other is wholly beyond one of this one's sides. */
    private boolean separates(Footprint other) {
        float dx = other.x - x;
        float dz = other.z - z;
        float along = Math.abs(sin * other.sin + cos * other.cos);
        float across = Math.abs(cos * other.sin - sin * other.cos);
        return 2 * Math.abs(dx * cos - dz * sin) + SLACK >= width + other.width * along + other.depth * across
                || 2 * Math.abs(dx * sin + dz * cos) + SLACK >= depth + other.depth * along + other.width * across;
    }

    /** Looks at one point. */
    interface Probe {
        @Nullable
        String at(float x, float z);
    }

    /** The first thing that a probe finds on a mesh of points over it. */
    @Nullable
    String probe(Probe probe) {
        int columns = (int) Math.ceil(width / STEP);
        int rows = (int) Math.ceil(depth / STEP);
        for (int column = 0; column <= columns; column++) {
            for (int row = 0; row <= rows; row++) {
                float right = (column - columns / 2f) * width / Math.max(1, columns);
                float ahead = (row - rows / 2f) * depth / Math.max(1, rows);
                String found = probe.at(x + right * cos + ahead * sin, z - right * sin + ahead * cos);
                if (found != null) return found;
            }
        }
        return null;
    }
}
