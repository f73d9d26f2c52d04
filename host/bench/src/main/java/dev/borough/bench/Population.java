package dev.borough.bench;

import dev.borough.bench.mod.Parts;
import dev.borough.bench.mod.Parts.Body;
import dev.borough.bench.mod.Parts.Drag;
import dev.borough.bench.mod.Parts.Force;
import dev.borough.bench.mod.Parts.Heat;
import dev.borough.bench.mod.Parts.Mass;
import dev.borough.bench.mod.Parts.Motion;
import dev.borough.bench.mod.Task;
import dev.borough.host.link.Guard;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The components that entities start with, on the sides that use the mod's classes. */
final class Population {
    static final int ARCHETYPES = 100;

    private Population() {}

    static Object[] components(Task task, int i) {
        List<Object> all = new ArrayList<>(List.of(Parts.position(i), Parts.velocity(i), Parts.health(i)));
        switch (task) {
            case MOVE_WIDE -> all = List.of(new Body(), new Motion());
            case SIX -> all.addAll(List.of(new Force(), new Mass(), new Drag()));
            case COMPUTE_SYSTEMS -> all.addAll(List.of(new Heat(), new Mass(), new Parts.Tag0()));
            case MOVE_SCATTERED ->
                all.addAll(tags(Parts.TAGS, i).map(Guard::construct).toList());
            default -> {}
        }
        return all.toArray();
    }

    /** Those of seven tags that put entity number {@code i} in its archetype. */
    static <T> Stream<T> tags(List<T> seven, int i) {
        return IntStream.range(0, seven.size())
                .filter(bit -> (((i % ARCHETYPES) >> bit) & 1) == 1)
                .mapToObj(seven::get);
    }
}
