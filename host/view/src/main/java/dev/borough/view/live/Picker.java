package dev.borough.view.live;

import dev.borough.api.ecs.Entity;
import dev.borough.view.figure.Figure;

/** Finds the object that a ray from the camera points at. Each is taken as its box, and a small one as a little larger, so that it can be hit. */
final class Picker {
    /** The least half-size, as a share of the distance. */
    private static final float TOLERANCE = 0.004f;

    /** No object reaches further than this from where it stands. */
    private static final float REACH = 150;

    private final float[] ray;
    private float nearest;
    private Entity found = Entity.NONE;

    private Picker(float[] ray) {
        this.ray = ray;
        nearest = ray[6] + 2;
    }

    /** @param ray as in {@link Request#ray} */
    static Entity pick(Stage stage, float[] ray) {
        Picker picker = new Picker(ray);
        stage.figures.still(picker::passesNear, picker::test);
        stage.figures.moving(picker::passesNear, picker::test);
        if (!picker.found.isNone()) return picker.found;
        return stage.inspector.areasAt(ray[0] + ray[3] * ray[6], ray[2] + ray[5] * ray[6]).stream()
                .findFirst()
                .orElse(Entity.NONE);
    }

    private boolean passesNear(float x, float z, int seed, boolean isTree) {
        return Math.abs((x - ray[0]) * ray[5] - (z - ray[2]) * ray[3]) <= REACH;
    }

    private void test(Figure figure) {
        double sin = Math.sin(Math.toRadians(figure.yaw()));
        double cos = Math.cos(Math.toRadians(figure.yaw()));
        double dx = ray[0] - figure.x();
        double dy = ray[1] - figure.y() - figure.height() / 2;
        double dz = ray[2] - figure.z();
        double least = TOLERANCE * Math.sqrt(dx * dx + dy * dy + dz * dz);
        double share = figure.isRound() ? 0.4 : 0.5;
        double[] from = {dx * cos - dz * sin, dy, dx * sin + dz * cos};
        double[] along = {ray[3] * cos - ray[5] * sin, ray[4], ray[3] * sin + ray[5] * cos};
        double[] half = {
            Math.max(least, figure.width() * share),
            Math.max(0.05, figure.height() / 2),
            Math.max(least, figure.depth() * share)
        };
        double enter = Double.NEGATIVE_INFINITY;
        double leave = nearest;
        for (int axis = 0; axis < 3; axis++) {
            double one = (-half[axis] - from[axis]) / along[axis];
            double other = (half[axis] - from[axis]) / along[axis];
            enter = Math.max(enter, Math.min(one, other));
            leave = Math.min(leave, Math.max(one, other));
        }
        if (!(enter > 0 && enter < leave)) return;
        nearest = (float) enter;
        found = new Entity(figure.handle());
    }
}
