package dev.borough.host.scene;

import dev.borough.host.data.Pose;
import dev.borough.host.json.Json;

/** A place or a direction on the ground. */
record Point(double x, double z) {
    static Point read(Json list) {
        float[] numbers = Pose.point(list, 2);
        return new Point(numbers[0], numbers[1]);
    }

    Point plus(Point direction, double times) {
        return new Point(x + direction.x * times, z + direction.z * times);
    }

    double distanceTo(Point other) {
        return Math.sqrt((other.x - x) * (other.x - x) + (other.z - z) * (other.z - z));
    }

    /** Of length 1. */
    Point directionTo(Point other) {
        double distance = distanceTo(other);
        return new Point((other.x - x) / distance, (other.z - z) / distance);
    }

    /** A quarter turn of yaw: +z becomes +x. */
    Point right() {
        return new Point(z, -x);
    }

    /** The yaw that faces this way. */
    double yaw() {
        return StrictMath.toDegrees(StrictMath.atan2(x, z));
    }
}
