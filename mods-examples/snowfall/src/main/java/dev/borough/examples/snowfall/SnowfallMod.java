package dev.borough.examples.snowfall;

import dev.borough.api.Mod;
import dev.borough.api.ModContext;
import dev.borough.api.base.BaseSystems;
import dev.borough.api.ecs.Phase;

/** Snow settles on whatever stands high up, and melts lower down. */
public final class SnowfallMod implements Mod {
    @Override
    public void setUp(ModContext mod) {
        int snowline = mod.settings().integer("snowline", 500, 0, 5000);

        mod.systems().add("first_fall", Phase.LOAD, setup -> new FallSystem(setup, snowline));
        mod.systems()
                .add("fall", Phase.FIXED_UPDATE, setup -> new FallSystem(setup, snowline))
                .every(300);
        mod.systems()
                .add("melt", Phase.FIXED_UPDATE, setup -> new MeltSystem(setup, snowline))
                .after(BaseSystems.TREE_GROWTH);

        // Looks are not saved, so they are worked out at each start too.
        mod.systems().add("first_whiten", Phase.LOAD, WhitenSystem::new).after("first_fall");
        mod.systems()
                .add("whiten", Phase.FIXED_UPDATE, WhitenSystem::new)
                .after("melt")
                .every(30);
    }
}
