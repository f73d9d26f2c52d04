package dev.borough.examples.rogue;

import dev.borough.api.Mod;
import dev.borough.api.ModContext;
import dev.borough.api.ecs.Phase;

/** Would fell every tree in the middle of a loop over them. */
public final class RogueMod implements Mod {
    @Override
    public void setUp(ModContext mod) {
        mod.systems().add("fell", Phase.FIXED_UPDATE, FellSystem::new);
    }
}
