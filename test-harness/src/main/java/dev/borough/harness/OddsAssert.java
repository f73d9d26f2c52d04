package dev.borough.harness;

import dev.borough.api.placeholder.Prefabs;
import java.util.Map;
import org.assertj.core.api.AbstractAssert;

/** Assertions on what a placeholder picked at {@link #SITES} sites in one spot. */
public final class OddsAssert extends AbstractAssert<OddsAssert, Map<String, Integer>> {
    static final int SITES = 20_000;

    /** By Chernoff's bound, true odds give a count as far off as fails here less than once in a thousand million times. */
    private static final double MOST_SURPRISE = Math.log(2 / 1e-9);

    private final Prefabs prefabs;

    OddsAssert(Map<String, Integer> picks, Prefabs prefabs) {
        super(picks, OddsAssert.class);
        this.prefabs = prefabs;
    }

    /** @param chance from 0 to 1. One that is off by 0.04 all but surely fails, and near 0 and 1 much less will */
    public OddsAssert picks(String prefab, double chance) {
        if (!(chance >= 0 && chance <= 1)) throw new IllegalArgumentException("a chance is from 0 to 1, not " + chance);
        double share = actual.getOrDefault(prefabs.get(prefab).id(), 0) / (double) SITES;
        if (SITES * (divergence(share, chance) + divergence(1 - share, 1 - chance)) > MOST_SURPRISE)
            throw failure(
                    "expected %s to have a chance of %s, but it got a share of %s of %s sites: %s",
                    prefab, chance, share, SITES, actual);
        return this;
    }

    public OddsAssert neverPicks(String prefab) {
        return picks(prefab, 0);
    }

    private static double divergence(double seen, double expected) {
        return seen == 0 ? 0 : seen * Math.log(seen / expected);
    }
}
