package dev.borough.host.conformance;

import dev.borough.host.game.CityBuilder;
import dev.borough.host.problem.Problem;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Holds trials on one map against its plain run. Only when their hashes differ are both played again, traced, to say where. */
final class Comparison implements AutoCloseable {
    /** A race need not come out the same way twice. */
    private static final int ATTEMPTS = 3;

    private final Subject subject;
    private final Supplier<CityBuilder> builders;
    private final SecondJvm elsewhere;
    private @Nullable Run plain;

    Comparison(Subject subject, Supplier<CityBuilder> builders) {
        this.subject = subject;
        this.builders = builders;
        elsewhere = new SecondJvm(subject, Run.UNTRACED);
    }

    List<Problem> of(Trial trial) {
        if (plain == null) plain = play(Trial.PLAIN, Run.UNTRACED);
        Run run = trial == Trial.ELSEWHERE ? elsewhere.await() : play(trial, Run.UNTRACED);
        if (!run.errors().isEmpty())
            return run.errors().stream()
                    .map(error -> error.when(trial.circumstances))
                    .toList();
        return run.partsFrom(plain).stream()
                .mapToObj(stretch ->
                        trial.problemOf(locate(trial, stretch)).by(subject.id()).when("on the map " + subject.map()))
                .toList();
    }

    private String locate(Trial trial, int seenIn) {
        int stretch = seenIn;
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Run expected = play(Trial.PLAIN, stretch);
            Run actual = play(trial, stretch);
            int parted = actual.partsFrom(expected).orElse(stretch);
            Optional<String> difference = Difference.between(expected.changes(), actual.changes(), trial);
            if (parted == stretch && difference.isPresent()) return difference.get();
            stretch = parted;
        }
        return "the city differed " + trial.circumstances + " by tick " + seenIn * Player.STRETCH
                + ", and did not do so again when it was traced";
    }

    private Run play(Trial trial, int traced) {
        return trial == Trial.ELSEWHERE
                ? SecondJvm.play(subject, traced)
                : new Player(subject, builders).play(trial, traced);
    }

    @Override
    public void close() {
        elsewhere.close();
    }
}
