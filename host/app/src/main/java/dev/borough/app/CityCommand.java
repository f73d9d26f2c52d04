package dev.borough.app;

import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code new}, {@code run} and {@code play} share: start a city, tick it, and write what was asked for. */
abstract class CityCommand implements Runnable {
    private static final long PATIENCE_NANOS = 500_000_000;

    @Option(names = "--ticks", paramLabel = "N", description = "How many ticks to run; 30 are a second. Default: 0.")
    private long ticks;

    @Option(
            names = "--replay",
            paramLabel = "FILE",
            description = "Play recorded actions and frames, before any --ticks.")
    private @Nullable Path replay;

    @Mixin
    final ModOptions mods = new ModOptions();

    @Mixin
    final Outputs outputs = new Outputs();

    @Mixin
    final Route route = new Route();

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Default: all cores. The city is the same on any number.")
    private @Nullable Integer threads;

    @Option(names = "--profile", description = "Show time and allocation by mod and system.")
    private boolean profile;

    final Outcome outcome;

    CityCommand(Outcome outcome) {
        this.outcome = outcome;
    }

    /** The map or save, if it is a file. */
    abstract Optional<Path> input();

    abstract City start(CityBuilder builder);

    @Override
    public void run() {
        Usage.requireRange("--ticks", ticks, 0, Integer.MAX_VALUE);
        route.check();
        CityBuilder builder = builder();
        outputs.check(Stream.concat(input().stream(), Stream.ofNullable(replay)).toList(), mods.folder());
        try (City city = start(builder)) {
            play(city, this::finish);
        }
    }

    /** With the mods as they are now. */
    CityBuilder builder() {
        CityBuilder builder = mods.builder(outcome).stream(route.streams);
        if (threads == null) return builder;
        Usage.requireRange("--threads", threads, 1, CityBuilder.MOST_THREADS);
        return builder.threads(threads);
    }

    /** @param finish is given the city as it ends */
    void play(City city, Consumer<City> finish) {
        tick(city);
        finish.accept(city);
    }

    private void finish(City city) {
        outcome.report = city.report();
        outcome.city = new Outcome.CityFacts(city);
        if (profile) outcome.profile = city.costs();
        outputs.write(city, outcome.written::put);
    }

    /** If it fails, a mod's problem may be why. */
    private void replay(City city, Path file) {
        try {
            city.replay(file);
        } finally {
            outcome.report = city.report();
        }
    }

    /** A progress bar appears only in a terminal, and only once the work has turned out to be long. */
    @SuppressWarnings("SystemConsoleNull") // Java 17 has no isTerminal, and 25 gives no console without one.
    void tick(City city) {
        long done = 0;
        route.follow(city, 0);
        if (replay != null) replay(city, replay);
        long start = System.nanoTime();
        boolean isWatched = System.console() != null;
        for (; done < ticks && (!isWatched || System.nanoTime() - start < PATIENCE_NANOS); done++) tick(city, done);
        if (done == ticks) return;
        try (ProgressBar bar = new ProgressBarBuilder()
                .setTaskName("ticks")
                .setInitialMax(ticks)
                .setUpdateIntervalMillis(200)
                .clearDisplayOnFinish()
                .build()) {
            for (; done < ticks; bar.stepTo(++done)) tick(city, done);
        }
    }

    private void tick(City city, long done) {
        city.tick(1);
        route.follow(city, (done + 1.0) / (double) ticks);
    }
}
