package dev.borough.bench;

import dev.borough.api.base.Motion;
import dev.borough.api.base.Tree;
import dev.borough.api.base.Tuning;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.World;
import dev.borough.api.placeholder.Transform;
import dev.borough.host.game.City;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiConsumer;

/** The base game's traffic, the same for every side: a town is played until about so many are on the road, and then nobody more moves in and its trees go. */
final class Traffic implements AutoCloseable {
    /** In a run. */
    static final int TICKS = 30;

    /** Nothing was tuned on it. */
    static final long SEED = 90_417;

    final City city;

    Traffic(int movers) {
        city = City.builder()
                .threads(1)
                .seed(SEED)
                .map(movers < 10_000 ? "tiny" : "metropolis")
                .create();
        for (int tick = 0; tick < (movers < 10_000 ? 600 : 60_000) && count(city) < movers; tick += TICKS)
            city.tick(TICKS);
        Entity numbers = city.prefabs().get("town").entity();
        Tuning tuning = city.world().get(numbers, Tuning.class);
        tuning.buildSeconds = Float.POSITIVE_INFINITY;
        tuning.moveSeconds = Float.POSITIVE_INFINITY;
        city.world().add(numbers, tuning);
        // Growing trees would be work for Borough alone.
        List<Entity> trees = new ArrayList<>();
        city.world().query().withAll(Tree.class).build().forEach(trees::add);
        trees.forEach(city.world()::destroy);
    }

    static int count(City city) {
        return city.world().query().withAll(Motion.class).build().count();
    }

    /** Every mover's stable id, and its place and angles as they are sent. */
    static void each(City city, BiConsumer<Long, int[]> taker) {
        World world = city.world();
        world.query()
                .read(Transform.class)
                .withAll(Motion.class)
                .build()
                .forEach((entity, at) -> taker.accept(world.stableId(entity), new int[] {
                    steps(at.x, 100),
                    steps(at.y, 100),
                    steps(at.z, 100),
                    steps(at.yaw, 10),
                    steps(at.pitch, 10),
                    steps(at.roll, 10)
                }));
    }

    private static int steps(float value, int inAUnit) {
        return (int) Math.rint((double) value * inAUnit);
    }

    static double sum(City city) {
        LongAdder sum = new LongAdder();
        each(city, (id, values) -> sum.add(Math.abs(values[0]) + Math.abs(values[2])));
        return 1 + sum.doubleValue();
    }

    @Override
    public void close() {
        city.close();
    }
}
