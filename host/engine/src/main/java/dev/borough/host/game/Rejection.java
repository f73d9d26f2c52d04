package dev.borough.host.game;

import dev.borough.host.link.ModFault;
import dev.borough.host.mods.ModState;
import dev.borough.host.mods.Plugins;
import dev.borough.host.mods.Roster;
import dev.borough.host.problem.Problem;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Some mods must be left out, and the city started again without them. */
final class Rejection extends RuntimeException {
    final ModState state;
    final List<Problem> errors;

    Rejection(ModState state, List<Problem> errors) {
        super(null, null, false, false);
        this.state = state;
        this.errors = errors;
    }

    /** Tries until no mod is rejected. Each try has fresh class loaders, so a rejected mod leaves no trace. */
    static <T> T retry(Roster roster, Consumer<String> log, Function<Plugins, T> attempt) {
        while (true) {
            Plugins plugins = new Plugins(roster.loaded(), log);
            try {
                return attempt.apply(plugins);
            } catch (Rejection rejection) {
                roster.reject(rejection.state, rejection.errors);
            } catch (ModFault fault) {
                if (!roster.isLoaded(fault.mod())) throw fault;
                roster.reject(ModState.FAILED, List.of(roster.problemOf(fault)));
            }
        }
    }
}
