package dev.borough.bench;

import static java.util.Objects.requireNonNull;

import dev.borough.api.placeholder.PrefabRef;
import dev.borough.api.placeholder.Steps;
import dev.borough.api.placeholder.Transform;
import dev.borough.bench.mod.Task;
import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import java.util.concurrent.atomic.DoubleAdder;
import org.jspecify.annotations.Nullable;

/** A run makes a new city. What counts is the engine's steps, from placeholders to finished objects. */
final class BoroughPicks implements Trial {
    private final CityBuilder builder;
    private @Nullable City city;

    BoroughPicks(Task task, int entities, int threads) {
        builder = BoroughTrial.builder(threads)
                .mapText("""
    { "scatter": [{ "key": "all", "prefab": "bench:%s", "count": %d,
                    "polygon": [[0, 0], [1000, 0], [1000, 1000], [0, 1000]] }] }""".formatted(task == Task.PLACEHOLDERS ? "plain" : "hooked", entities));
    }

    @Override
    public void run() {
        close();
        city = builder.create();
    }

    @Override
    public long time() {
        run();
        return requireNonNull(city).costs().stream()
                .filter(cost -> cost.mod().equals("borough") && !cost.system().equals(Steps.SECTIONS))
                .mapToLong(City.SystemCost::nanos)
                .sum();
    }

    /** The sum of the picked variations' numbers. */
    @Override
    public double result() {
        City made = requireNonNull(city);
        DoubleAdder sum = new DoubleAdder();
        made.world()
                .query()
                .read(PrefabRef.class)
                .withAll(Transform.class)
                .build()
                .forEach(ref -> sum.add(
                        Integer.parseInt(made.prefabs().of(ref.prefab).id().substring("bench:v".length()))));
        return sum.sum();
    }

    @Override
    public void close() {
        if (city != null) city.close();
        city = null;
    }
}
