package dev.borough.host.game;

import dev.borough.host.link.Allocations;
import dev.borough.host.mods.Choices;
import dev.borough.host.mods.Roster;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a {@link CityBuilder} has been told. */
final class Options {
    Function<Roster, MapChoice> map = roster -> MapChoice.named("default", roster);

    @Nullable
    String theme;

    @Nullable
    Tracer tracer;

    final Map<String, String> settings = new HashMap<>();
    boolean backwards;
    long seed;
    int threads = Math.min(CityBuilder.MOST_THREADS, Runtime.getRuntime().availableProcessors());

    @Nullable
    Path mapFile;

    boolean streams;
    Consumer<String> log = System.err::println;
    Duration timeout = CityBuilder.TIMEOUT;
    Consumer<Report> stuck = report -> {
        report.problems().forEach(System.err::println);
        System.exit(2);
    };

    /** Of the last city that was started. */
    Supplier<Report> outOfMemory = () -> new Report(List.of(), List.of(new Allocations().outOfMemory()));

    final Map<Path, Path> mods = new LinkedHashMap<>();
    Supplier<Choices> choices = () -> Choices.NONE;
}
