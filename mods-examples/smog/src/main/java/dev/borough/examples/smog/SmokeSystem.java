package dev.borough.examples.smog;

import dev.borough.api.ecs.Buffer;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Grid;
import dev.borough.api.ecs.Query2;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.placeholder.Transform;
import dev.borough.examples.smog.SmogMod.Air;
import dev.borough.examples.smog.SmogMod.Chimney;
import dev.borough.examples.smog.SmogMod.Reading;

/** Lets smog fade, adds the chimneys' smoke, and keeps the last minute's readings. */
final class SmokeSystem implements GameSystem {
    private final Query2<Chimney, Transform> chimneys;
    private final Grid.Writable<Air> air;
    private final Buffer.Writable<Reading> readings;

    SmokeSystem(SystemSetup setup) {
        chimneys = setup.query().read(Chimney.class).read(Transform.class).build();
        air = setup.writeGrid(Air.class);
        readings = setup.writeSingletonBuffer(Reading.class);
    }

    @Override
    public void update(Frame frame) {
        air.updateAll(cell -> cell.smog *= 0.5f);
        chimneys.forEach((chimney, at) -> air.updateAt(at.x, at.z, cell -> cell.smog += chimney.output));

        Reading reading = new Reading();
        reading.atOrigin = air.at(0, 0).smog;
        readings.add(reading);
        if (readings.size() > 60) readings.remove(0);
    }
}
