package dev.borough.bench.mod;

import dev.borough.api.Mod;
import dev.borough.api.ModContext;
import dev.borough.api.ecs.Phase;
import dev.borough.api.ecs.Query1;
import dev.borough.bench.mod.Parts.Heat;
import dev.borough.bench.mod.Parts.Mass;
import dev.borough.bench.mod.Parts.Tag0;

/** One system that does whichever task it is told, a pair that can run at once, and a weight hook. */
public final class BenchMod implements Mod {
    @Override
    public void setUp(ModContext mod) {
        mod.systems().add("tasks", Phase.FIXED_UPDATE, TaskSystem::new);
        mod.systems()
                .add("left", Phase.FIXED_UPDATE, setup -> {
                    Query1<Heat> heats =
                            setup.query().write(Heat.class).withAll(Tag0.class).build();
                    setup.requireForUpdate(heats);
                    return frame -> heats.forEach(heat -> heat.value = Bodies.compute(heat.value));
                })
                .after("tasks")
                .concurrent();
        mod.systems()
                .add("right", Phase.FIXED_UPDATE, setup -> {
                    Query1<Mass> masses =
                            setup.query().write(Mass.class).withAll(Tag0.class).build();
                    setup.requireForUpdate(masses);
                    return frame -> masses.forEach(mass -> mass.inverse = Bodies.compute(mass.inverse));
                })
                .after("tasks")
                .concurrent();
        mod.placeholders()
                .adjustWeight((site, variation, weight) -> Task.weigh(site.x(), weight))
                .forPrefabs("hooked");
    }
}
