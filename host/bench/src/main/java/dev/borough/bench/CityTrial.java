package dev.borough.bench;

import dev.borough.api.base.BaseSystems;
import dev.borough.api.base.Building;
import dev.borough.api.base.Census;
import dev.borough.api.base.Motion;
import dev.borough.api.base.Tree;
import dev.borough.api.base.Tuning;
import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.Transform;
import dev.borough.host.game.City;
import java.util.Set;
import java.util.concurrent.atomic.DoubleAdder;

/** The metropolis after five minutes of play. What counts is the time of its three costliest systems, though all run. */
final class CityTrial implements Trial {
    /** One round of the slowest of the three. */
    static final int TICKS = 300;

    private static final Set<String> COSTLIEST =
            Set.of(BaseSystems.TRAFFIC, BaseSystems.TREE_GROWTH, BaseSystems.CENSUS);

    final City city;

    CityTrial(int entities) {
        city = SaveTrial.create(entities, 1);
        city.tick(30 * TICKS);
        // From here on nothing is built and nobody moves in, which the other side would have to follow.
        Entity numbers = city.prefabs().get("town").entity();
        Tuning tuning = city.world().get(numbers, Tuning.class);
        tuning.buildSeconds = Float.POSITIVE_INFINITY;
        tuning.moveSeconds = Float.POSITIVE_INFINITY;
        tuning.seasonSeconds = Float.POSITIVE_INFINITY;
        city.world().add(numbers, tuning);
        city.tick(TICKS);
    }

    @Override
    public void run() {
        city.tick(TICKS);
    }

    @Override
    public long time() {
        long before = spent();
        run();
        return spent() - before;
    }

    private long spent() {
        return city.costs().stream()
                .filter(cost -> COSTLIEST.contains(cost.system()))
                .mapToLong(City.SystemCost::nanos)
                .sum();
    }

    @Override
    public double result() {
        DoubleAdder sum = new DoubleAdder();
        city.world()
                .query()
                .read(Transform.class)
                .withAll(Motion.class)
                .build()
                .forEach(at -> sum.add(at.x + at.z + at.yaw));
        city.world().query().read(Tree.class).build().forEach(tree -> sum.add(tree.growth + tree.age / 1000));
        city.world().query().read(Building.class).build().forEach(building -> sum.add(building.occupied));
        return sum.sum() + city.world().get(city.world().city(), Census.class).employed;
    }

    @Override
    public void close() {
        city.close();
    }
}
