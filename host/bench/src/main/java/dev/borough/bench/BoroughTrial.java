package dev.borough.bench;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Query0;
import dev.borough.api.ecs.World;
import dev.borough.bench.mod.Job;
import dev.borough.bench.mod.Parts;
import dev.borough.bench.mod.Parts.Body;
import dev.borough.bench.mod.Parts.Health;
import dev.borough.bench.mod.Parts.Heat;
import dev.borough.bench.mod.Parts.Position;
import dev.borough.bench.mod.Task;
import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.stream.Stream;

/** A run is a whole frame of a city with the base game and the mod jar: scheduling, measuring and playback included. */
final class BoroughTrial implements Trial {
    private final City city;
    private final World world;
    private final Task task;
    private final int entities;

    BoroughTrial(Task task, int entities, int threads) {
        this.task = task;
        this.entities = entities;
        city = builder(threads).mapText("{}").create();
        world = city.world();
        Job job = new Job();
        job.task = task;
        job.entities = entities;
        world.add(world.city(), job);
        if (!task.creates() && task != Task.DESTROY) populate();
    }

    static CityBuilder builder(int threads) {
        return City.builder().mod(Path.of(System.getProperty("bench.mod"))).threads(threads);
    }

    /** Runs every task in a city of its own, so that the engine's shared code has met many systems, as in a game. */
    static void warmOtherSystems() {
        for (Task task :
                Stream.of(Task.values()).filter(other -> !other.isStartUp()).toList()) {
            try (Trial other = Side.BOROUGH.open(task, 1000)) {
                int runs = other instanceof BoroughTrial ? 300 : 1;
                for (int i = 0; i < runs; i++) other.time();
            }
        }
    }

    private void populate() {
        world.run(setup -> frame -> {
            List<Entity> all = new ArrayList<>();
            for (int i = 0; i < entities; i++) all.add(frame.commands().create(Population.components(task, i)));
            if (task != Task.READ) return;
            // The peers read an array of shuffled handles. A mod keeps handles in components.
            Collections.shuffle(all, new Random(1));
            Parts.Link link = new Parts.Link();
            for (Entity target : all) {
                link.target = target;
                frame.commands().create(link);
            }
        });
    }

    @Override
    public void prepare() {
        if (task == Task.DESTROY) populate();
        if (!task.creates()) return;
        world.run(setup -> {
            Query0 all = setup.query().withAll(Health.class).build();
            return frame -> frame.commands().destroy(all);
        });
    }

    @Override
    public void run() {
        city.tick(task.toggles() ? 2 : 1);
    }

    @Override
    public double result() {
        if (city.report().hasErrors())
            throw new IllegalStateException(city.report().problems().toString());
        if (task.toggles()) city.tick(1);
        DoubleAdder sum = new DoubleAdder();
        sum.add(1
                + world.get(world.city(), Job.class).result
                + world.query().withAll(Health.class).build().count());
        world.query().read(Position.class).build().forEach(p -> sum.add((double) p.x + p.y + p.z));
        world.query().read(Body.class).build().forEach(b -> sum.add((double) b.x + b.y + b.z));
        world.query().read(Heat.class).build().forEach(heat -> sum.add(heat.value));
        return sum.sum();
    }

    @Override
    public void close() {
        city.close();
    }
}
