package dev.borough.harness;

import static java.util.stream.Collectors.joining;

import dev.borough.host.problem.Problem;
import java.util.List;

/** Fails tests with mods' own reports. */
final class Failures {
    private Failures() {}

    static AssertionError of(List<Problem> problems) {
        return new AssertionError(problems.stream().map(Problem::toString).collect(joining("\n")));
    }
}
