package dev.borough.examples.pollution;

import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Grid;
import dev.borough.api.ecs.SystemSetup;

/** Spreads each cell's pollution to its neighbours, and takes away what the wind and the trees do. */
final class DisperseSystem implements GameSystem {
    // Shares of a cell's pollution, in a second.
    private static final float TO_EACH_NEIGHBOUR = 0.1f;
    private static final float TO_THE_WIND = 0.01f;
    private static final float TO_EACH_TREE = 0.004f;

    private final Grid.Writable<PollutionMod.Air> air;

    /** A copy of the grid from before this update, with a rim of clean air around it. */
    private float[] before = new float[0];

    private int index;

    DisperseSystem(SystemSetup setup) {
        air = setup.writeGrid(PollutionMod.Air.class);
    }

    @Override
    public void update(Frame frame) {
        int columns = air.columns();
        int width = columns + 2;
        if (before.length == 0) before = new float[width * (air.rows() + 2)];
        index = 0;
        air.updateAll(cell -> before[next(columns)] = cell.pollution);

        float seconds = frame.deltaTime();
        index = 0;
        air.updateAll(cell -> {
            int i = next(columns);
            float inflow = before[i - 1] + before[i + 1] + before[i - width] + before[i + width] - 4 * before[i];
            float left = (before[i] + inflow * TO_EACH_NEIGHBOUR * seconds)
                    / (1 + (TO_THE_WIND + TO_EACH_TREE * cell.trees) * seconds);
            cell.pollution = left < 1e-4f ? 0 : left;
        });
    }

    /** Where the next cell is in the copy. */
    private int next(int columns) {
        int cell = index++;
        return (cell / columns + 1) * (columns + 2) + cell % columns + 1;
    }
}
