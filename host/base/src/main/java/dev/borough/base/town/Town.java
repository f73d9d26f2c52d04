package dev.borough.base.town;

import dev.borough.api.ModContext;
import dev.borough.api.base.Building;
import dev.borough.api.base.Census;
import dev.borough.api.base.Tuning;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Phase;
import dev.borough.api.ecs.Systems;

/** Registers this package's systems. Those that share a period run in one tick, so each works from a fresh census. */
public final class Town {
    private static final int SECOND = 30;
    private static final int ROUND = 10 * SECOND;

    private Town() {}

    /** @param numbers the prefab with the {@link Tuning} */
    public static void setUp(ModContext mod, Entity numbers) {
        Systems systems = mod.systems();
        systems.add("founding", Phase.LOAD, setup -> TreasurySystem.founding(setup, numbers));
        systems.add("calendar", Phase.FIXED_UPDATE, setup -> new CalendarSystem(setup, numbers))
                .every(SECOND);
        systems.add("tree_growth", Phase.FIXED_UPDATE, TreeGrowthSystem::new).every(SECOND);
        systems.add("tree_life", Phase.FIXED_UPDATE, setup -> new TreeLifeSystem(setup, mod.prefabs()))
                .every(30 * SECOND);
        systems.add("census", Phase.FIXED_UPDATE, setup -> new CensusSystem(setup, numbers))
                .every(ROUND);
        systems.add("moving", Phase.FIXED_UPDATE, setup -> new MovingSystem(setup, numbers))
                .every(ROUND);
        systems.add("jobs", Phase.FIXED_UPDATE, setup -> new JobsSystem(setup, numbers))
                .every(ROUND);
        systems.add("treasury", Phase.FIXED_UPDATE, setup -> new TreasurySystem(setup, numbers))
                .every(ROUND);
        systems.add("lots", Phase.FIXED_UPDATE, setup -> new LotsSystem(setup, numbers, mod.prefabs()))
                .every(SECOND);
        mod.overlays().add("occupants", Building.class, "occupied", 0, 20, 0xf3eed8, 0x4fb0a5, 0x22397a);
    }

    /** How many households the town's jobs draw. */
    static float draw(Census census, Tuning tuning) {
        return tuning.pioneers + census.jobs * tuning.householdsPerJob;
    }
}
