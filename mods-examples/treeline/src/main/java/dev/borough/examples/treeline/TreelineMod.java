package dev.borough.examples.treeline;

import dev.borough.api.Mod;
import dev.borough.api.ModContext;
import dev.borough.api.base.Tree;
import dev.borough.api.ecs.Rng;
import dev.borough.api.placeholder.Creation;
import dev.borough.api.placeholder.CreationDefinition;
import dev.borough.api.placeholder.PrefabInfo;

/** Broadleaves give way to conifers with height, and conifers to rock. */
public final class TreelineMod implements Mod {
    private static final float LAST_BROADLEAF = 250;
    private static final float FIRST_STUNTED = 400;
    private static final float TREELINE = 600;

    @Override
    public void setUp(ModContext mod) {
        mod.placeholders()
                .adjustWeight((site, variation, weight) -> Math.round(weight * share(site.y(), LAST_BROADLEAF, 0)))
                .forTags("broadleaf");

        PrefabInfo rock = mod.prefabs().get("base:rock");
        mod.placeholders().onCreation(tree -> weather(tree, rock)).forTags("conifer");
    }

    private static void weather(Creation tree, PrefabInfo rock) {
        // Only trees that a placeholder picked: one that somebody planted stays.
        if (tree.source() != CreationDefinition.Source.PLACEHOLDER) return;
        float vigour = share(tree.site().y(), TREELINE, FIRST_STUNTED);
        if (vigour == 1) return;

        Rng random = tree.site().random();
        if (random.chance(vigour)) {
            Tree stunted = new Tree();
            stunted.growth = 0.4f + 0.4f * vigour;
            stunted.rate = 0;
            tree.commands().add(tree.entity(), stunted);
        } else if (random.chance(0.5)) {
            tree.setPrefab(rock);
        } else {
            tree.veto();
        }
    }

    /** Goes from 0 at one height to 1 at another. */
    private static float share(float height, float none, float all) {
        return Math.max(0, Math.min(1, (height - none) / (all - none)));
    }
}
