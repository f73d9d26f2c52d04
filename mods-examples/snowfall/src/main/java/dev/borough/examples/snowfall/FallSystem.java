package dev.borough.examples.snowfall;

import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Query1;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.placeholder.Transform;

/** Lays snow on bare objects above the snowline: the higher, the deeper. */
final class FallSystem implements GameSystem {
    private final Query1<Transform> bare;

    private final float snowline;

    FallSystem(SystemSetup setup, float snowline) {
        this.snowline = snowline;
        bare = setup.query().read(Transform.class).withNone(Snow.class).build();
    }

    @Override
    public void update(Frame frame) {
        // Loading a city that already has this mod must not change it.
        if (frame.deltaTime() == 0 && !frame.isNewToMod()) return;
        bare.parallelForEach((entity, transform) -> {
            float above = transform.y - snowline;
            if (above > 0) frame.postUpdateCommands().add(entity, Snow.of(above / 100));
        });
    }
}
