package dev.borough.base.town;

import dev.borough.api.base.Building;
import dev.borough.api.base.Census;
import dev.borough.api.base.Road;
import dev.borough.api.base.Tuning;
import dev.borough.api.base.Vacant;
import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Query2;
import dev.borough.api.ecs.QueryOption;
import dev.borough.api.ecs.Rng;
import dev.borough.api.ecs.Singleton;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.placeholder.CreationDefinition;
import dev.borough.api.placeholder.Prefabs;
import dev.borough.api.placeholder.Transform;
import dev.borough.base.site.Clearing;

/** Replaces vacant lots as demand allows. What grows there is picked like any placeholder, so mods' weights and hooks decide it. */
final class LotsSystem implements GameSystem {
    private final Entity numbers;
    private final Lookup<Tuning> tunings;
    private final Singleton<Census> census;
    private final Query2<Vacant, Transform> vacant;
    private final Clearing clearing;

    LotsSystem(SystemSetup setup, Entity numbers, Prefabs prefabs) {
        this.numbers = numbers;
        tunings = setup.read(Tuning.class);
        census = setup.readSingleton(Census.class);
        vacant = setup.query()
                .write(Vacant.class)
                .read(Transform.class)
                .with(QueryOption.FILTER_WRITE_GROUP)
                .build();
        clearing = new Clearing(setup, prefabs);
        setup.requireForUpdate(vacant);
        setup.requireForUpdate(setup.query().withAll(Road.class).build());
    }

    @Override
    public void update(Frame frame) {
        Census count = census.get();
        float pace = frame.deltaTime() / tunings.get(numbers).buildSeconds;
        Rng random = frame.random();
        CommandBuffer commands = frame.commands();
        vacant.forEach((entity, lot, at) -> {
            float demand = lot.use == Building.Use.HOME ? count.homeDemand : count.jobDemand;
            if (lot.grows.isNone() || !random.chance(pace * demand)) return;
            clearing.under(lot.grows, at.x, at.z, at.yaw, commands::destroy);
            commands.destroy(entity);
            commands.create(CreationDefinition.of(lot.grows), at);
        });
    }
}
