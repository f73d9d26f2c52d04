package dev.borough.examples.snowfall;

import dev.borough.api.base.Look;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Query2;
import dev.borough.api.ecs.SystemSetup;

/** Tints what has snow on it. */
final class WhitenSystem implements GameSystem {
    private final Query2<Snow, Look> snowy;

    WhitenSystem(SystemSetup setup) {
        snowy = setup.query().read(Snow.class).optional(Look.class).build();
    }

    @Override
    public void update(Frame frame) {
        snowy.forEach((entity, snow, old) -> {
            float amount = Math.min(0.95f, snow.depth);
            if (old != null && old.tintAmount == amount) return;
            Look look = new Look();
            look.tint = 0xf8fbff;
            look.tintAmount = amount;
            frame.postUpdateCommands().add(entity, look);
        });
    }
}
