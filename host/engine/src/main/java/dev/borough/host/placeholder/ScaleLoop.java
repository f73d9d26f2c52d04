package dev.borough.host.placeholder;

import dev.borough.api.placeholder.Placeholders;
import dev.borough.api.placeholder.Site;
import dev.borough.host.data.Named;

/** The class that {@link Scale#of} copies. */
final class ScaleLoop implements Scale {
    private final Placeholders.WeightHook hook;

    ScaleLoop(Placeholders.WeightHook hook) {
        this.hook = hook;
    }

    @Override
    public void weigh(Site site, Named[] prefabs, int[] covered, int[] weights) {
        for (int i : covered) {
            if (weights[i] == INELIGIBLE) continue;
            int weight = hook.adjust(site, prefabs[i], weights[i]);
            Limits.requireWeight(weight, prefabs[i]);
            weights[i] = weight;
        }
    }
}
