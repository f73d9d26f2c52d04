package dev.borough.host.placeholder;

import dev.borough.host.data.Pose;
import java.util.function.DoubleBinaryOperator;

/** An owner's own axes. A rotation is a roll about z, then a pitch about x, then a yaw about y. */
final class Basis {
    private final Pose owner;

    /** Row by row. */
    private final double[] matrix;

    Basis(Pose owner) {
        this.owner = owner;
        matrix = matrix(owner);
    }

    Pose toWorld(Pose local) {
        float x = (float) (owner.x() + row(0, local.x(), local.y(), local.z()));
        float y = (float) (owner.y() + row(1, local.x(), local.y(), local.z()));
        float z = (float) (owner.z() + row(2, local.x(), local.y(), local.z()));
        if (owner.pitch() == 0 && owner.roll() == 0) {
            return new Pose(x, y, z, (owner.yaw() + local.yaw()) % 360 + 0f, local.pitch(), local.roll());
        }
        double[] inner = matrix(local);
        DoubleBinaryOperator product = (i, j) -> row((int) i, inner[(int) j], inner[3 + (int) j], inner[6 + (int) j]);
        double level = StrictMath.hypot(product.applyAsDouble(1, 0), product.applyAsDouble(1, 1));
        float pitch = degrees(-product.applyAsDouble(1, 2), level);
        // Pointing straight up or down, yaw and roll are the same turn.
        if (level < 1e-9)
            return new Pose(x, y, z, degrees(-product.applyAsDouble(2, 0), product.applyAsDouble(0, 0)), pitch, 0);
        return new Pose(
                x,
                y,
                z,
                degrees(product.applyAsDouble(0, 2), product.applyAsDouble(2, 2)),
                pitch,
                degrees(product.applyAsDouble(1, 0), product.applyAsDouble(1, 1)));
    }

    private double row(int row, double x, double y, double z) {
        return matrix[3 * row] * x + matrix[3 * row + 1] * y + matrix[3 * row + 2] * z;
    }

    private static double[] matrix(Pose pose) {
        double sy = sin(pose.yaw());
        double cy = sin(pose.yaw() + 90.0);
        double sp = sin(pose.pitch());
        double cp = sin(pose.pitch() + 90.0);
        double sr = sin(pose.roll());
        double cr = sin(pose.roll() + 90.0);
        return new double[] {
            cy * cr + sy * sp * sr,
            sy * sp * cr - cy * sr,
            sy * cp,
            cp * sr,
            cp * cr,
            -sp,
            cy * sp * sr - sy * cr,
            sy * sr + cy * sp * cr,
            cy * cp
        };
    }

    /** Exact at right angles, so that a square layout stays square. */
    private static double sin(double degrees) {
        if (degrees == 90) return 1;
        return degrees / 180 == Math.rint(degrees / 180) ? 0 : StrictMath.sin(StrictMath.toRadians(degrees));
    }

    private static float degrees(double y, double x) {
        return (float) StrictMath.toDegrees(StrictMath.atan2(y, x)) + 0f;
    }
}
