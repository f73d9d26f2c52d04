package dev.borough.app;

import dev.borough.host.conformance.Check;
import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import dev.borough.host.game.PrefabFacts;
import dev.borough.host.game.Report;
import dev.borough.host.game.SiteFacts;
import dev.borough.host.game.net.Host;
import dev.borough.host.problem.Problem;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a command has done so far. */
final class Outcome {
    record CityFacts(String hash, long tick, int entities, int loadedEntities) {
        CityFacts(City city) {
            this(city.hash(), city.ticks(), city.entities(), city.loadedEntities());
        }
    }

    /** The latest one. */
    CityBuilder builder = City.builder();

    /** What every builder is given. */
    Consumer<CityBuilder> preparation = builder -> {};

    List<Check> checks = List.of();

    /** What to do next, for people. */
    List<String> advice = List.of();

    Report report = new Report(List.of(), List.of());

    @Nullable
    CityFacts city;

    @Nullable
    String help;

    @Nullable
    PrefabFacts prefab;

    @Nullable
    SiteFacts site;

    /** Whether the mods are what was asked for, rather than a line in the summary. */
    boolean listsMods;

    List<City.SystemCost> profile = List.of();
    List<Host.GhostCost> ghosts = List.of();

    /** The files that were written, by what they are: such as {@code save} or {@code png}. */
    final Map<String, Path> written = new LinkedHashMap<>();

    /** Takes a line that cannot wait for the end. */
    Consumer<String> say = line -> {};

    PrintStream err = System.err;

    private final Set<Problem> told = new HashSet<>();
    private boolean failed;

    /** Prints a problem, unless it has been. */
    void tell(Problem problem) {
        if (told.add(problem)) err.println(problem);
    }

    CityBuilder newBuilder() {
        builder = City.builder();
        preparation.accept(builder);
        return builder;
    }

    /** The job could not be done. */
    void fail(List<Problem> reasons) {
        failed = true;
        report = report.with(reasons.toArray(Problem[]::new));
    }

    int exitCode() {
        return failed ? 2 : report.hasErrors() ? 1 : 0;
    }
}
