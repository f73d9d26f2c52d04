package dev.borough.host.conformance;

import static java.util.Objects.requireNonNull;

import dev.borough.host.ecs.Clock;
import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import dev.borough.host.game.Scratch;
import dev.borough.host.game.StartException;
import dev.borough.host.game.Tracer;
import dev.borough.host.problem.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays one city of the subject, once. */
final class Player implements AutoCloseable {
    static final int STRETCH = 20;

    /** A save comes this long before halfway, so that no timer that a system keeps has just come round. */
    private static final int OFF_BEAT = 3;

    private static final int ACTS_EVERY = 6 * STRETCH;
    private static final int FAST_TICKS = 4;
    private static final int THREADS = 4;

    private final Subject subject;
    private final Supplier<CityBuilder> builders;
    private final Set<Problem> problems = new LinkedHashSet<>();
    private final Tracer tracer = new Tracer();
    private @Nullable City city;

    Player(Subject subject, Supplier<CityBuilder> builders) {
        this.subject = subject;
        this.builders = builders;
    }

    CityBuilder withMod() {
        return subject.prepare(builders.get(), true).trace(tracer);
    }

    CityBuilder withoutMod() {
        return subject.prepare(builders.get(), false).trace(tracer);
    }

    City city() {
        return requireNonNull(city);
    }

    /** Ends the city so far, if there is one, and goes on with another. */
    City start(Supplier<City> next) {
        close();
        city = next.get();
        return city;
    }

    /** Saves the city, and goes on with what is made of the save. */
    City reopen(Function<Path, City> opener) {
        try (Scratch scratch = new Scratch()) {
            Path save = scratch.file("city.borough");
            city().save(save);
            return start(() -> opener.apply(save));
        }
    }

    /** Returns the problems of every city that the script started. */
    List<Problem> perform(Runnable script) {
        try (this) {
            script.run();
        } catch (StartException e) {
            problems.addAll(e.report().problems());
        }
        return List.copyOf(problems);
    }

    /** @param traced the stretch to trace and stop after, or {@link Run#UNTRACED} */
    Run play(Trial trial, int traced) {
        List<String> hashes = new ArrayList<>();
        List<Problem> found = perform(() -> {
            for (int stretch = 0; stretch <= (traced == Run.UNTRACED ? subject.ticks() / STRETCH : traced); stretch++) {
                if (stretch == traced) tracer.start();
                if (stretch > 0) playStretch(trial);
                else if (trial == Trial.THREADS)
                    start(withMod().threads(THREADS).backwards(true)::create);
                else start(withMod()::create);
                hashes.add(city().hash());
            }
        });
        return new Run(hashes, tracer.changes(), found);
    }

    private void playStretch(Trial trial) {
        int ticks = trial == Trial.FAST_FORWARD ? FAST_TICKS : 1;
        for (int i = 0; i < STRETCH; i += ticks) {
            boolean isHalfway = city().ticks() == subject.ticks() / 2 - OFF_BEAT;
            if (isHalfway && trial == Trial.REMOVED) reopen(withoutMod()::open);
            if (isHalfway && (trial == Trial.REMOVED || trial == Trial.RELOADED)) reopen(withMod()::open);
            if (city().ticks() % ACTS_EVERY == STRETCH) Gestures.tryAll(city(), subject.id());
            city().frame(ticks, Clock.TICK_SECONDS);
        }
    }

    @Override
    public void close() {
        if (city == null) return;
        problems.addAll(city.report().problems());
        city.close();
        city = null;
    }
}
