package dev.borough.base.town;

import dev.borough.api.base.Building;
import dev.borough.api.base.Census;
import dev.borough.api.base.Commuter;
import dev.borough.api.base.Household;
import dev.borough.api.base.Tuning;
import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Query1;
import dev.borough.api.ecs.Query2;
import dev.borough.api.ecs.QueryOption;
import dev.borough.api.ecs.Rng;
import dev.borough.api.ecs.Singleton;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.placeholder.CreationDefinition;
import dev.borough.api.placeholder.Transform;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Households without work look at a few open jobs, and take the nearest. */
final class JobsSystem implements GameSystem {
    private static final int INTERVIEWS = 6;

    private record Opening(Entity workplace, float x, float z) {}

    private final Entity numbers;
    private final Lookup<Tuning> tunings;
    private final Singleton<Census> census;
    private final Query2<Building, Transform> workplaces;
    private final Query1<Household> households;
    private final Lookup<Transform> transforms;

    JobsSystem(SystemSetup setup, Entity numbers) {
        this.numbers = numbers;
        tunings = setup.read(Tuning.class);
        census = setup.readSingleton(Census.class);
        workplaces = setup.query().read(Building.class).read(Transform.class).build();
        households = setup.query()
                .write(Household.class)
                .with(QueryOption.FILTER_WRITE_GROUP)
                .build();
        transforms = setup.read(Transform.class);
    }

    @Override
    public void update(Frame frame) {
        Census count = census.get();
        int seekers = count.households - count.employed;
        if (seekers == 0 || count.employed >= count.jobs) return;
        Tuning tuning = tunings.get(numbers);
        List<Opening> open = openings(seekers);
        float share = Math.min(frame.deltaTime() / tuning.moveSeconds, (float) open.size() / seekers);
        Rng random = frame.random();
        households.forEach((entity, household) -> {
            if (!household.job.isNone() || open.isEmpty() || !random.chance(share) || !transforms.has(household.home))
                return;
            Transform home = transforms.get(household.home);
            hire(entity, household.home, takeNearest(open, home, random), home, tuning.commuter, frame.commands());
        });
    }

    /** One for each open job, but no more at one workplace than could be taken. */
    private List<Opening> openings(int seekers) {
        List<Opening> open = new ArrayList<>();
        workplaces.forEach((entity, building, at) -> {
            if (building.use != Building.Use.HOME && building.occupied < building.capacity)
                open.addAll(Collections.nCopies(
                        Math.min(seekers, building.capacity - building.occupied), new Opening(entity, at.x, at.z)));
        });
        return open;
    }

    private static Entity takeNearest(List<Opening> open, Transform home, Rng random) {
        int best = 0;
        float least = Float.POSITIVE_INFINITY;
        for (int i = 0; i < INTERVIEWS; i++) {
            int index = random.nextInt(open.size());
            float distance = Math.abs(open.get(index).x - home.x) + Math.abs(open.get(index).z - home.z);
            if (distance >= least) continue;
            least = distance;
            best = index;
        }
        Collections.swap(open, best, open.size() - 1);
        return open.remove(open.size() - 1).workplace;
    }

    /** Through commands, since the commuter is yet to exist. */
    private static void hire(
            Entity entity, Entity home, Entity job, Transform at, Entity means, CommandBuffer commands) {
        Household hired = new Household();
        hired.home = home;
        hired.job = job;
        if (!means.isNone()) {
            CreationDefinition definition = CreationDefinition.of(means);
            definition.owner = entity;
            Commuter commuter = new Commuter();
            commuter.from = home;
            commuter.to = job;
            hired.commuter = commands.create(definition, at, commuter);
        }
        commands.add(entity, hired);
    }
}
