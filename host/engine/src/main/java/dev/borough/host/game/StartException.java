package dev.borough.host.game;

import static java.util.stream.Collectors.joining;

import dev.borough.host.problem.Problem;

/** The city could not be started. The report has the reason last, after the mods' problems, which may be its cause. */
public final class StartException extends RuntimeException {
    private final Report report;

    StartException(Report report) {
        super(report.problems().stream().map(Problem::toString).collect(joining("\n")));
        this.report = report;
    }

    public Report report() {
        return report;
    }
}
