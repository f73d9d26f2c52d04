package dev.borough.base;

import dev.borough.api.Mod;
import dev.borough.api.ModContext;
import dev.borough.api.ecs.Phase;

/** The base game. */
public final class BaseMod implements Mod {
    @Override
    public void setUp(ModContext mod) {
        mod.systems()
                .add("tree_growth", Phase.FIXED_UPDATE, TreeGrowthSystem::new)
                .every(30);
        mod.systems().add("streaming", Phase.FIXED_UPDATE, StreamingSystem::new).every(5);
    }
}
