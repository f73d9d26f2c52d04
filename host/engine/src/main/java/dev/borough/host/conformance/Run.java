package dev.borough.host.conformance;

import dev.borough.host.game.Tracer;
import dev.borough.host.problem.Problem;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * What one playing of a city gave.
 *
 * @param hashes the city's at the end of each stretch of ticks. The first stretch is the making of the city
 * @param changes those of the stretch that was traced, if one was
 */
record Run(List<String> hashes, List<Tracer.Change> changes, List<Problem> problems) {
    static final int UNTRACED = -1;

    List<Problem> errors() {
        return problems.stream().filter(Problem::isError).toList();
    }

    /** The first stretch at whose end the two cities differ. */
    OptionalInt partsFrom(Run other) {
        return IntStream.range(0, Math.min(hashes.size(), other.hashes.size()))
                .filter(i -> !hashes.get(i).equals(other.hashes.get(i)))
                .findFirst();
    }
}
