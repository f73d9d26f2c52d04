package dev.borough.host.game;

import dev.borough.host.mods.Candidate;
import dev.borough.host.mods.Choices;
import dev.borough.host.mods.ModState;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;

/** A purge takes two starts: one in which the mod cleans up, if it is there, and one without it. */
final class Purging {
    private Purging() {}

    /** @param opener opens a save with some choices, without streaming */
    static Session run(Path save, String mod, Choices choices, BiFunction<Path, Choices, Session> opener) {
        try (Scratch scratch = new Scratch()) {
            Path cleaned = scratch.file("city.borough");
            try (Session with = opener.apply(save, choices)) {
                cleanUp(with, mod);
                Output.write(cleaned, with::write);
            }
            return strip(opener.apply(cleaned, choices.without(mod)), mod);
        }
    }

    private static void cleanUp(Session with, String mod) {
        if (!with.world.clock.mods.containsKey(mod) || mod.equals(Ids.BASE)) {
            Set<String> known = new TreeSet<>(with.world.clock.mods.keySet());
            known.remove(Ids.BASE);
            throw Problem.error(Code.USAGE, "the save has no mod " + Text.quote(mod) + " that can be purged")
                    .withFix(Text.suggest(mod, known, "see borough mods --save"))
                    .toException();
        }
        List<Candidate> running = with.roster.loaded();
        with.streaming.reset(false, true);
        with.scheduler.purge(mod);
        boolean isBroken = with.roster.all().stream()
                        .anyMatch(other -> other.id().equals(mod) && other.state() != ModState.DISABLED)
                && !with.roster.isLoaded(mod);
        if (isBroken || !with.roster.loaded().equals(running) || with.sections.unloadedEntities() > 0)
            throw new StartException(with.report()
                    .with(Problem.error(
                                    Code.USAGE, "mod " + Text.quote(mod) + " could not clean up, so nothing was purged")
                            .withFix("mend what failed, or remove the mod to purge its data without its clean-up")));
    }

    private static Session strip(Session without, String mod) {
        try {
            new Purge(mod, without.world, without.prefabs).run(without.scheduler::settle);
            without.problems.removeIf(problem -> mod.equals(problem.mod()));
            without.roster.excuse(mod);
            return without;
        } catch (Throwable thrown) {
            without.close();
            throw thrown;
        }
    }
}
