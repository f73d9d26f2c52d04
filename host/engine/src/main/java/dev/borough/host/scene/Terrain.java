package dev.borough.host.scene;

import dev.borough.host.ecs.type.Mix;
import java.util.List;

/** The height of the ground: 0, but for hills, which ridges break up so that they look natural. */
public final class Terrain {
    private static final double RIDGE_METRES = 420;
    private static final int OCTAVES = 4;

    private final List<Hill> hills;

    public Terrain(List<Hill> hills) {
        this.hills = hills;
    }

    public float heightAt(double x, double z) {
        double height = 0;
        for (Hill hill : hills) {
            double inside = 1
                    - ((x - hill.x) * (x - hill.x) + (z - hill.z) * (z - hill.z))
                            / ((double) hill.radius * hill.radius);
            if (inside > 0) height += hill.height * inside * inside * inside;
        }
        return height == 0 ? 0 : (float) (height * ridges(x / RIDGE_METRES, z / RIDGE_METRES));
    }

    /** From a half to 1. */
    private static double ridges(double x, double z) {
        double cut = 0;
        for (int octave = 0; octave < OCTAVES; octave++) {
            int scale = 1 << octave;
            // Turned, so that the lattice does not line up with the map's axes.
            cut += Math.abs(noise(octave, (0.8 * x + 0.6 * z) * scale, (0.8 * z - 0.6 * x) * scale)) / scale;
        }
        return 1 - cut / 4;
    }

    /** Smooth, from -1 to 1. */
    private static double noise(int octave, double x, double z) {
        long cellX = (long) Math.floor(x);
        long cellZ = (long) Math.floor(z);
        double alongX = ease(x - (double) cellX);
        double near = blend(corner(octave, cellX, cellZ), corner(octave, cellX + 1, cellZ), alongX);
        double far = blend(corner(octave, cellX, cellZ + 1), corner(octave, cellX + 1, cellZ + 1), alongX);
        return blend(near, far, ease(z - (double) cellZ));
    }

    private static double corner(int octave, long x, long z) {
        return (double) Mix.of(x * OCTAVES + octave, z) * 0x1p-63;
    }

    private static double ease(double t) {
        return t * t * (3 - 2 * t);
    }

    private static double blend(double a, double b, double t) {
        return a + (b - a) * t;
    }
}
