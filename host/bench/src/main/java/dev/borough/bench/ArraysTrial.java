package dev.borough.bench;

import dev.borough.bench.mod.Parts;
import dev.borough.bench.mod.Task;
import java.util.stream.IntStream;

/** The machine's limit for {@link Task#MOVE}: one array a field, and no ECS. */
final class ArraysTrial implements Trial {
    private final float[][] positions;
    private final float[][] velocities;

    ArraysTrial(int entities) {
        positions = new float[3][entities];
        velocities = new float[3][entities];
        for (int i = 0; i < entities; i++) {
            positions[0][i] = Parts.position(i).x;
            velocities[0][i] = Parts.speed(i);
            velocities[1][i] = 1;
            velocities[2][i] = 2;
        }
    }

    @Override
    public void run() {
        for (int axis = 0; axis < 3; axis++) move(positions[axis], velocities[axis]);
    }

    private static void move(float[] position, float[] velocity) {
        for (int i = 0; i < position.length; i++) position[i] += velocity[i] * Task.SECONDS;
    }

    @Override
    public double result() {
        return 1
                + positions[0].length
                + IntStream.range(0, positions[0].length)
                        .mapToDouble(i -> (double) positions[0][i] + positions[1][i] + positions[2][i])
                        .sum();
    }
}
