package dev.borough.host.conformance;

import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import dev.borough.host.game.net.Host;
import dev.borough.host.game.net.Joining;
import dev.borough.host.game.net.Loop;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.ProblemException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Plays a city with a guest in it, and sees whether the mod's ghosts arrive as they were sent. */
final class Arrival {
    private static final int MOST_FRAMES = 300;

    /** Smoothed values have arrived this long after the last change. */
    private static final int SETTLING_FRAMES = 12;

    private Arrival() {}

    /** Empty if the mod replicates nothing. */
    static Optional<List<Problem>> of(Subject subject, Supplier<CityBuilder> builders) {
        Player player = new Player(subject, builders);
        List<Problem> found = new ArrayList<>();
        boolean[] replicates = {true};
        List<Problem> faults = player.perform(() -> {
            try (City bare = player.withMod().mapText("{}").create()) {
                replicates[0] = bare.coverage(subject.id()).replicates();
            }
            if (!replicates[0]) return;
            try {
                compare(player.start(player.withMod()::create), player.withMod(), subject)
                        .ifPresent(found::add);
            } catch (ProblemException e) {
                found.addAll(e.problems());
            }
        });
        faults.stream().filter(Problem::isError).forEach(fault -> found.add(fault.when("with a guest")));
        return replicates[0] ? Optional.of(found) : Optional.empty();
    }

    private static Optional<Problem> compare(City city, CityBuilder builder, Subject subject) {
        Host host = city.host(line -> {});
        host.setBudget(Integer.MAX_VALUE / 2);
        Joining joining = builder.greet(Loop.to(host));
        city.frame(0, 0);
        try (City replica = builder.join(joining)) {
            for (int ticks : new int[] {0, subject.ticks() / 2}) {
                Gestures.tryAll(city, subject.id());
                for (int frame = 0, calm = 0; frame < ticks + MOST_FRAMES && calm < SETTLING_FRAMES; frame++) {
                    city.frame(frame < ticks ? 1 : 0, 0);
                    replica.frame(0, 0);
                    calm = frame >= ticks && host.isInStep() ? calm + 1 : 0;
                }
                Optional<String> difference = host.firstDifference(replica.guest(), id -> true);
                if (difference.isPresent())
                    return Optional.of(
                            Problem.error(Code.BAD_GHOST, "at tick " + city.ticks() + ", " + difference.get())
                                    .by(subject.id())
                                    .withFix(
                                            "keep quantized values finite and within 2,000,000,000 steps, refer only to ghosts, and have a serializer read exactly what it wrote"));
            }
            return replica.report().problems().stream().filter(Problem::isError).findFirst();
        }
    }
}
