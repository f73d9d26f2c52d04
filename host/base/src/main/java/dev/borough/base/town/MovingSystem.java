package dev.borough.base.town;

import dev.borough.api.base.Building;
import dev.borough.api.base.Census;
import dev.borough.api.base.Household;
import dev.borough.api.base.Road;
import dev.borough.api.base.Tuning;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Query1;
import dev.borough.api.ecs.QueryOption;
import dev.borough.api.ecs.Rng;
import dev.borough.api.ecs.Singleton;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.placeholder.Transform;
import dev.borough.api.save.SceneSection;

/** Households move in while the town draws more than it has, and those without work move out while it draws fewer. They come by road. */
final class MovingSystem implements GameSystem {
    private final Entity numbers;
    private final Lookup<Tuning> tunings;
    private final Singleton<Census> census;
    private final Query1<Building> buildings;
    private final Query1<Household> households;
    private final Query1<SceneSection> sections;

    MovingSystem(SystemSetup setup, Entity numbers) {
        this.numbers = numbers;
        tunings = setup.read(Tuning.class);
        census = setup.readSingleton(Census.class);
        buildings = setup.query()
                .write(Building.class)
                .withAll(Transform.class)
                .with(QueryOption.FILTER_WRITE_GROUP)
                .build();
        households = setup.query()
                .write(Household.class)
                .with(QueryOption.FILTER_WRITE_GROUP)
                .build();
        sections = setup.query().read(SceneSection.class).build();
        setup.requireForUpdate(setup.query().withAll(Road.class).build());
    }

    @Override
    public void update(Frame frame) {
        Tuning tuning = tunings.get(numbers);
        Census count = census.get();
        float pace = Math.min(1, frame.deltaTime() / tuning.moveSeconds);
        float room = Town.draw(count, tuning) - count.households;
        int empty = count.homes - count.households;
        if (room >= 1 && empty > 0) moveIn(frame, pace * Math.min(1, room / empty));
        if (room <= -1 && isAllLoaded())
            moveOut(frame, pace * Math.min(1, -room / (count.households - count.employed)));
    }

    private void moveIn(Frame frame, float share) {
        Rng random = frame.random();
        buildings.forEach((home, building) -> {
            if (building.use != Building.Use.HOME || building.occupied >= building.capacity) return;
            int arrivals = (int) ((building.capacity - building.occupied) * share + random.nextFloat());
            if (arrivals == 0) return;
            building.occupied += arrivals;
            Household household = new Household();
            household.home = home;
            frame.commands().createMany(arrivals, household);
        });
    }

    private void moveOut(Frame frame, float share) {
        Rng random = frame.random();
        households.forEach((entity, household) -> {
            if (household.job.isNone() && random.chance(share)) frame.commands().destroy(entity);
        });
    }

    /** Nobody leaves for want of jobs that are only out of sight. */
    private boolean isAllLoaded() {
        boolean[] all = {true};
        sections.forEach(section -> all[0] &= section.state == SceneSection.State.LOADED);
        return all[0];
    }
}
