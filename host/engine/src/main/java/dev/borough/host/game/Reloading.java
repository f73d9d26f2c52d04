package dev.borough.host.game;

import dev.borough.host.mods.Candidate;
import dev.borough.host.problem.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Hot reload: a save, and a start from it. If a mod that was running is now broken, there is a second start with the bytes that it had. */
final class Reloading {
    private Reloading() {}

    /** @param opener opens a save, given the mods to use in place of what some files now hold */
    static Session run(Session running, BiFunction<Path, Map<Path, Candidate>, Session> opener) {
        try (Scratch scratch = new Scratch()) {
            Path save = scratch.file("city.borough");
            Output.write(save, running::write);
            Session fresh = opener.apply(save, Map.of());
            Map<Path, Candidate> kept = new LinkedHashMap<>();
            List<Problem> reasons = new ArrayList<>();
            for (Candidate now : fresh.roster.all()) {
                running.roster.loaded().stream()
                        .filter(old -> !fresh.roster.isLoaded(old.id()) && now.isBrokenVersionOf(old))
                        .findFirst()
                        .ifPresent(old -> {
                            kept.put(now.path, old);
                            fresh.roster.problems().stream()
                                    .filter(problem -> now.id().equals(problem.mod()))
                                    .forEach(problem -> reasons.add(problem.when(
                                            "while the earlier " + old.id() + " " + old.version() + " keeps running")));
                        });
            }
            if (kept.isEmpty()) return fresh;
            fresh.close();
            Session mended = opener.apply(save, kept);
            mended.problems.addAll(reasons);
            return mended;
        }
    }
}
