package dev.borough.bench;

import static java.util.Objects.requireNonNull;

import dev.borough.api.base.Tree;
import dev.borough.api.placeholder.Node;
import dev.borough.api.placeholder.Owner;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.api.placeholder.Transform;
import dev.borough.bench.mod.Task;
import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.atomic.DoubleAdder;
import org.jspecify.annotations.Nullable;

/** Saves, loads or crosses the metropolis, through a file. Loading includes checking and setting up the base game. */
final class SaveTrial implements Trial {
    private static final int STOPS = 10;
    private static final int TICKS_A_STOP = 100;
    private static final int METRES = 8000;

    private final Task task;
    private final CityBuilder builder;
    private final Path file = Scratch.file();
    private @Nullable City city;

    SaveTrial(Task task, int entities, int threads, boolean streams) {
        this.task = task;
        builder = City.builder().threads(threads).stream(streams);
        try (City made = create(entities, threads)) {
            made.save(file);
        }
        if (task == Task.SAVE) city = builder.open(file);
    }

    static City create(int entities, int threads) {
        return City.builder()
                .threads(threads)
                .map(entities < 1_000_000 ? "tiny" : "metropolis")
                .create();
    }

    @Override
    public void prepare() {
        if (task == Task.SAVE) Scratch.delete(file);
        else if (city != null) city.close();
        if (task != Task.SAVE) city = null;
    }

    @Override
    public void run() {
        if (task == Task.SAVE) requireNonNull(city).save(file);
        else city = builder.open(file);
    }

    /** For a crossing, the most that the whole heap holds after a collection. */
    @Override
    public long time() {
        long nanos = Trial.super.time();
        if (task != Task.CROSS) return nanos;
        long most = 0;
        for (int tick = 1; tick <= STOPS * TICKS_A_STOP; tick++) {
            float along = (float) tick * METRES / (STOPS * TICKS_A_STOP);
            requireNonNull(city).lookAt(along, along);
            city.tick(1);
            if (tick % TICKS_A_STOP != 0) continue;
            System.gc();
            most = Math.max(
                    most,
                    ManagementFactory.getMemoryPoolMXBeans().stream()
                            .map(MemoryPoolMXBean::getCollectionUsage)
                            .filter(Objects::nonNull)
                            .mapToLong(MemoryUsage::getUsed)
                            .sum());
        }
        return most;
    }

    @Override
    public double result() {
        try (City saved = City.builder().open(file)) {
            DoubleAdder sum = new DoubleAdder();
            (task == Task.SAVE ? saved : requireNonNull(city))
                    .wholeWorld()
                    .query()
                    .read(Transform.class)
                    // Lots grow and commuters move only where the city is loaded, so a crossing is judged by its woods.
                    .withAll(task == Task.CROSS ? Tree.class : PrefabRef.class)
                    .withNone(task == Task.CROSS ? Owner.class : Node.class)
                    .build()
                    .forEach(at -> sum.add(Math.abs(at.x)));
            return sum.sum();
        }
    }

    @Override
    public void close() {
        if (city != null) city.close();
        Scratch.delete(file);
    }
}
