package dev.borough.examples.snowfall;

import dev.borough.api.base.Look;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Query2;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.placeholder.Transform;

/** Melts snow below the snowline, and takes the component away when none is left. */
final class MeltSystem implements GameSystem {
    private final Query2<Snow, Transform> snowy;

    private final float snowline;

    MeltSystem(SystemSetup setup, float snowline) {
        this.snowline = snowline;
        snowy = setup.query().write(Snow.class).read(Transform.class).build();
    }

    @Override
    public void update(Frame frame) {
        float melt = 0.01f * frame.deltaTime();
        snowy.forEach((entity, snow, transform) -> {
            if (transform.y < snowline) snow.depth -= melt;
            if (snow.depth <= 0) {
                frame.commands().remove(entity, Snow.class);
                frame.commands().remove(entity, Look.class);
            }
        });
    }
}
