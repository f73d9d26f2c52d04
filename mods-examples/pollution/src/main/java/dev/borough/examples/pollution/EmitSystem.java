package dev.borough.examples.pollution;

import dev.borough.api.base.Building;
import dev.borough.api.base.Motion;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Grid;
import dev.borough.api.ecs.Query2;
import dev.borough.api.ecs.Query3;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.placeholder.Transform;
import dev.borough.api.possession.Pawn;

/** Adds what workshops and moving vehicles give off. */
final class EmitSystem implements GameSystem {
    // In a second.
    private static final float A_JOB = 0.01f;
    private static final float A_VEHICLE = 0.012f;

    private final float strength;
    private final Grid.Writable<PollutionMod.Air> air;
    private final Query2<Building, Transform> buildings;
    private final Query3<Pawn, Motion, Transform> traffic;

    EmitSystem(SystemSetup setup, float strength) {
        this.strength = strength;
        air = setup.writeGrid(PollutionMod.Air.class);
        buildings = setup.query().read(Building.class).read(Transform.class).build();
        traffic = setup.query()
                .read(Pawn.class)
                .read(Motion.class)
                .read(Transform.class)
                .build();
    }

    @Override
    public void update(Frame frame) {
        float dose = strength * frame.deltaTime();
        buildings.forEach((building, at) -> {
            if (building.use != Building.Use.WORKSHOP) return;
            emit(at.x, at.z, dose * A_JOB * building.capacity);
            float top = at.y + 20 + building.capacity;
            frame.sketch().line(at.x, at.y, at.z, at.x, top, at.z, 0xd9532c);
            frame.sketch().label(at.x, top, at.z, building.capacity + " jobs");
        });
        traffic.forEach((pawn, motion, at) -> {
            if (!pawn.walks && Math.abs(motion.dx) + Math.abs(motion.dz) > 0.01f) emit(at.x, at.z, dose * A_VEHICLE);
        });
    }

    private void emit(float x, float z, float amount) {
        air.updateAt(x, z, cell -> cell.pollution += amount);
    }
}
