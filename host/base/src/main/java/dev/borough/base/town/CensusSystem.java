package dev.borough.base.town;

import dev.borough.api.base.Building;
import dev.borough.api.base.Census;
import dev.borough.api.base.Household;
import dev.borough.api.base.Tuning;
import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Query1;
import dev.borough.api.ecs.Singleton;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.base.common.Handles;

/** Counts everything afresh, so that no count stays wrong, whatever was bulldozed or a mod has done. */
final class CensusSystem implements GameSystem {
    private final Entity numbers;
    private final Lookup<Tuning> tunings;
    private final Query1<Building> all;
    private final Query1<Household> households;
    private final Lookup.Writable<Building> buildings;
    private final Lookup.Writable<Household> members;
    private final Singleton.Writable<Census> census;
    private final Building building = new Building();
    private final Handles residents = new Handles();
    private final Handles homes = new Handles();
    private final Handles jobs = new Handles();

    CensusSystem(SystemSetup setup, Entity numbers) {
        this.numbers = numbers;
        tunings = setup.read(Tuning.class);
        all = setup.query().write(Building.class).build();
        households = setup.query().read(Household.class).build();
        buildings = setup.write(Building.class);
        members = setup.write(Household.class);
        census = setup.writeSingleton(Census.class);
    }

    @Override
    public void update(Frame frame) {
        Census count = new Census();
        all.forEach(each -> {
            each.occupied = 0;
            if (each.use == Building.Use.HOME) count.homes += each.capacity;
            else count.jobs += each.capacity;
        });
        residents.resetFor(households);
        homes.resetFor(households);
        jobs.resetFor(households);
        households.forEach((entity, household) -> {
            residents.add(entity.handle());
            homes.add(household.home.handle());
            jobs.add(household.job.handle());
        });
        for (int i = 0; i < residents.size(); i++) {
            boolean isHere = occupy(homes, i);
            boolean hasJob = !jobs.get(i).isNone();
            boolean works = hasJob && (occupy(jobs, i) || buildings.isUnloaded(jobs.get(i)));
            if (isHere) count.households++;
            if (isHere && works) count.employed++;
            if (!isHere || hasJob != works) letGo(residents.get(i), frame.commands());
        }
        judgeDemand(count, tunings.get(numbers));
        census.set(count);
    }

    private boolean occupy(Handles places, int index) {
        Entity place = places.get(index);
        if (!buildings.has(place)) return false;
        buildings.get(place, building).occupied++;
        buildings.set(place, building);
        return true;
    }

    private void letGo(Entity entity, CommandBuffer commands) {
        Household household = members.get(entity);
        if (buildings.isUnloaded(household.home)) return;
        if (!buildings.has(household.home)) commands.destroy(entity);
        commands.destroy(household.commuter);
        household.job = Entity.NONE;
        household.commuter = Entity.NONE;
        members.set(entity, household);
    }

    /** Homes are wanted until they are ahead of the jobs, and jobs until they are ahead of the homes. So both grow, and neither alone. */
    private static void judgeDemand(Census count, Tuning tuning) {
        float draw = Town.draw(count, tuning);
        float filled = count.homes == 0 ? 1 : Math.min(1, (float) count.households / count.homes);
        count.homeDemand = filled * shortfall(count.homes, draw, tuning);
        count.jobDemand = shortfall(draw - tuning.pioneers, count.households, tuning);
    }

    /** 1 while there is no more than is needed, and 0 once there is the headroom too. */
    private static float shortfall(float supply, float need, Tuning tuning) {
        return need <= 0 ? 0 : Math.max(0, Math.min(1, 1 - (supply - need) / Math.max(1, need * tuning.headroom)));
    }
}
