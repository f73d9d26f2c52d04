package dev.borough.base;

import dev.borough.api.Mod;
import dev.borough.api.ModContext;
import dev.borough.api.base.BaseActions;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Phase;
import dev.borough.base.possession.Possession;
import dev.borough.base.site.Construction;
import dev.borough.base.town.Town;
import dev.borough.base.traffic.RouteSystem;
import dev.borough.base.traffic.TrafficSystem;

/** The base game. */
public final class BaseMod implements Mod {
    @Override
    public void setUp(ModContext mod) {
        Entity numbers = mod.prefabs().get("town").entity();
        Construction.setUp(mod);
        Possession.setUp(mod, numbers);
        Town.setUp(mod, numbers);
        mod.systems().add("routes", Phase.FIXED_UPDATE, setup -> new RouteSystem(setup, numbers));
        mod.systems().add("traffic", Phase.FIXED_UPDATE, TrafficSystem::new);
        mod.systems().add("streaming", Phase.FIXED_UPDATE, StreamingSystem::new).every(5);
        mod.actions().add(BaseActions.LookAt.class, StreamingSystem::lookingAt);
    }
}
