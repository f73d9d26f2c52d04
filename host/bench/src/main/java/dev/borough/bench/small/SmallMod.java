package dev.borough.bench.small;

import dev.borough.api.Mod;
import dev.borough.api.ModContext;
import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Phase;
import dev.borough.api.ecs.Query1;

/** A small mod: a component, and a system that writes it. */
public final class SmallMod implements Mod {
    @Component("count")
    public static final class Count {
        public int value;
    }

    @Override
    public void setUp(ModContext mod) {
        mod.systems().add("count", Phase.FIXED_UPDATE, setup -> {
            Query1<Count> all = setup.query().write(Count.class).build();
            return frame -> all.forEach(count -> count.value++);
        });
    }
}
