package dev.borough.host.problem;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** The job cannot be done. The problems say why. */
public final class ProblemException extends RuntimeException {
    private final List<Problem> problems;

    public ProblemException(List<Problem> problems) {
        super(problems.stream().map(Problem::toString).collect(joining("\n")));
        this.problems = List.copyOf(problems);
    }

    public List<Problem> problems() {
        return problems;
    }
}
