package dev.borough.examples.snowfall;

import dev.borough.api.Mod;
import dev.borough.api.ModContext;
import dev.borough.api.base.BaseSystems;
import dev.borough.api.ecs.Phase;

/** Snow settles on whatever stands high up, and melts lower down. */
public final class SnowfallMod implements Mod {
    static final float SNOWLINE = 500;

    @Override
    public void setUp(ModContext mod) {
        mod.systems().add("first_fall", Phase.LOAD, FallSystem::new);
        mod.systems().add("fall", Phase.FIXED_UPDATE, FallSystem::new).every(300);
        mod.systems().add("melt", Phase.FIXED_UPDATE, MeltSystem::new).after(BaseSystems.TREE_GROWTH);

        // Looks are not saved, so they are worked out at each start too.
        mod.systems().add("first_whiten", Phase.LOAD, WhitenSystem::new).after("first_fall");
        mod.systems()
                .add("whiten", Phase.FIXED_UPDATE, WhitenSystem::new)
                .after("melt")
                .every(30);
    }
}
