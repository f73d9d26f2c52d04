package dev.borough.bench;

import static dev.borough.bench.Side.ARRAYS;
import static dev.borough.bench.Side.ARTEMIS;
import static dev.borough.bench.Side.BOROUGH;
import static dev.borough.bench.Side.BOROUGH_ON_TWO_THREADS;
import static dev.borough.bench.Side.DOMINION;

import dev.borough.bench.mod.Task;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A row of the table: how many times better {@code ours} is than the best of {@code rivals}.
 *
 * @param shown other sides, whose figures are given but do not count
 */
record Row(String title, Task task, int entities, double target, Side ours, List<Side> rivals, List<Side> shown) {
    private static final int SOME = 100_000;
    private static final int MANY = 1_000_000;

    static final List<Row> ALL = List.of(
            peers("`forEach`, 2 components", Task.MOVE, SOME, 8),
            peers("`forEach`, 2 components", Task.MOVE, MANY, 8),
            only("`forEach` against bare arrays", Task.MOVE, SOME, 0.8, BOROUGH, ARRAYS),
            only("`forEach` against bare arrays", Task.MOVE, MANY, 0.8, BOROUGH, ARRAYS),
            peers("`forEach`, wide components", Task.MOVE_WIDE, SOME, 5),
            peers("`forEach`, 6 components", Task.SIX, SOME, 5),
            peers("`forEach`, 100 archetypes", Task.MOVE_SCATTERED, SOME, 5),
            peers("`forEach`, branching body", Task.BRANCH, SOME, 2),
            peers("`forEach`, body too large to inline", Task.LARGE, SOME, 1),
            peers("`forEach`, few entities", Task.MOVE_OFTEN, 100, 1),
            peers("Create with 3 components, one by one", Task.CREATE, SOME, 4),
            peers("Create with 3 components, all alike", Task.CREATE_ALIKE, SOME, 4),
            peers("Destroy", Task.DESTROY, SOME, 2),
            artemis("Add and remove, the same quarter", Task.TOGGLE, 2),
            artemis("Add and remove, a new quarter each time", Task.TOGGLE_ANY, 2),
            artemis("Read by entity, in random order", Task.READ, 1),
            peers("Heap, in bytes", Task.HEAP, MANY, 2),
            only("Two threads, one parallel loop", Task.COMPUTE_LOOP, SOME, 1.7, BOROUGH_ON_TWO_THREADS, BOROUGH),
            only("Two threads, two systems", Task.COMPUTE_SYSTEMS, SOME, 1.7, BOROUGH_ON_TWO_THREADS, BOROUGH),
            only("Placeholders", Task.PLACEHOLDERS, MANY, 2, BOROUGH, ARTEMIS),
            only("Placeholders, two threads", Task.PLACEHOLDERS, MANY, 3, BOROUGH_ON_TWO_THREADS, ARTEMIS),
            only("Placeholders with a weight hook", Task.HOOKED_PLACEHOLDERS, MANY, 2, BOROUGH, ARTEMIS),
            only(
                    "Placeholders with a weight hook, two threads",
                    Task.HOOKED_PLACEHOLDERS,
                    MANY,
                    3,
                    BOROUGH_ON_TWO_THREADS,
                    ARTEMIS),
            only("A tick of the three costliest base systems", Task.CITY_TICK, MANY, 4, BOROUGH, ARTEMIS),
            only(
                    "Bytes for a moving ghost, against the reference coder",
                    Task.SEND,
                    10_000,
                    2,
                    BOROUGH,
                    Side.REFERENCE_CODER),
            only("Encode moving ghosts, against Kryo", Task.ENCODE, 10_000, 5, BOROUGH, Side.KRYO),
            only("Start small mods, against stock PF4J", Task.START, 200, 1, BOROUGH, Side.PF4J),
            only("Start small mods, against a tenth as many", Task.START, 1000, 0.84, BOROUGH, Side.BOROUGH_IN_TENTHS),
            only("Check fastutil-core, against forbiddenapis", Task.CHECK_FASTUTIL, 1, 2, BOROUGH, Side.FORBIDDEN_APIS),
            only("Check commons-math3, against forbiddenapis", Task.CHECK_MATH, 1, 2, BOROUGH, Side.FORBIDDEN_APIS),
            only("Save, against Kryo", Task.SAVE, MANY, 5, BOROUGH_ON_TWO_THREADS, Side.KRYO),
            only("Save on one thread, against Kryo", Task.SAVE, MANY, 5, BOROUGH, Side.KRYO),
            only("Load, against Kryo", Task.LOAD, MANY, 5, BOROUGH_ON_TWO_THREADS, Side.KRYO),
            only("Load on one thread, against Kryo", Task.LOAD, MANY, 5, BOROUGH, Side.KRYO),
            only(
                    "Heap of a crossing, in bytes, streamed against whole",
                    Task.CROSS,
                    MANY,
                    4,
                    Side.BOROUGH_STREAMING,
                    BOROUGH));

    private static Row peers(String title, Task task, int entities, double target) {
        return new Row(title, task, entities, target, BOROUGH, List.of(ARTEMIS, DOMINION), List.of());
    }

    private static Row artemis(String title, Task task, double target) {
        return new Row(title, task, SOME, target, BOROUGH, List.of(ARTEMIS), List.of(DOMINION));
    }

    private static Row only(String title, Task task, int entities, double target, Side ours, Side rival) {
        return new Row(title, task, entities, target, ours, List.of(rival), List.of());
    }

    List<Side> sides() {
        return Stream.of(List.of(ours), rivals, shown).flatMap(List::stream).toList();
    }

    /** What a run's cost is divided by. */
    int units() {
        return switch (task) {
            case CITY_TICK -> CityTrial.TICKS;
            case SEND, ENCODE -> entities * Traffic.TICKS;
            case MOVE_OFTEN -> entities * Task.OFTEN;
            case TOGGLE, TOGGLE_ANY -> entities / 4;
            default -> entities;
        };
    }

    /** Fails unless every side ends with the same world, after two runs on at most this many entities. */
    void requireAgreement(int mostEntities) {
        Map<Side, Double> results = new EnumMap<>(Side.class);
        for (Side side : sides()) {
            try (Trial trial =
                    side.open(task, Math.min(entities, task == Task.START ? mostEntities / 100 : mostEntities))) {
                trial.time();
                trial.time();
                results.put(side, trial.result());
            }
        }
        // Each side draws its own random numbers, so picks agree only as a distribution does.
        double tolerance = task.picks() ? 0.01 : 1e-9;
        DoubleSummaryStatistics all =
                results.values().stream().mapToDouble(result -> result).summaryStatistics();
        if (!(all.getMin() > 0 && all.getMax() - all.getMin() <= tolerance * all.getMax())) {
            throw new IllegalStateException("the sides of " + title + " disagree: " + results);
        }
    }
}
