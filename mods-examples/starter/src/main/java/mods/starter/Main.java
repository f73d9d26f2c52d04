package mods.starter;

import dev.borough.api.Mod;
import dev.borough.api.ModContext;
import dev.borough.api.ecs.Phase;

/** The class that mod.json names. */
public final class Main implements Mod {
    private static final float HIGHEST = 200;

    @Override
    public void setUp(ModContext mod) {
        mod.placeholders()
                .adjustWeight((site, variation, weight) -> site.y() < HIGHEST ? weight : 0)
                .forPrefabs("pink_tree");
        mod.systems().add("shed", Phase.FIXED_UPDATE, ShedSystem::new);
    }
}
