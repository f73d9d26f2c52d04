package dev.borough.base.common;

/** Angles in degrees, in which a yaw of 0 faces +z and one of 90 faces +x. */
public final class Angles {
    private Angles() {}

    public static float yawOf(float dx, float dz) {
        return (float) Math.toDegrees(Math.atan2(dx, dz));
    }

    public static float sin(float degrees) {
        return (float) Math.sin(Math.toRadians(degrees));
    }

    public static float cos(float degrees) {
        return (float) Math.cos(Math.toRadians(degrees));
    }

    /** The same direction, from -180 to 180. */
    public static float wrap(float degrees) {
        return degrees - 360 * Math.round(degrees / 360);
    }
}
