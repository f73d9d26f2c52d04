package dev.borough.app;

import dev.borough.host.game.City;
import dev.borough.host.game.Report;
import dev.borough.host.problem.Problem;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a command has done so far. */
final class Outcome {
    record CityFacts(String hash, long tick, int entities) {}

    /** For logs and progress while the command runs. */
    final PrintStream err;

    Report report = new Report(List.of(), List.of());

    @Nullable
    CityFacts city;

    @Nullable
    String help;

    List<City.SystemCost> profile = List.of();

    /** The files that were written, by what they are: {@code save}, {@code png} or {@code objects}. */
    final Map<String, Path> written = new LinkedHashMap<>();

    private boolean failed;

    Outcome(PrintStream err) {
        this.err = err;
    }

    /** The job could not be done. */
    void fail(List<Problem> reasons) {
        failed = true;
        report = new Report(
                report.mods(),
                Stream.concat(report.problems().stream(), reasons.stream()).toList());
    }

    int exitCode() {
        return failed ? 2 : report.hasErrors() ? 1 : 0;
    }
}
