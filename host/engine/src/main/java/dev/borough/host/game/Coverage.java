package dev.borough.host.game;

import dev.borough.host.data.PrefabName;
import dev.borough.host.game.action.ActionInfo;
import dev.borough.host.problem.Problem;
import java.util.List;
import java.util.stream.Stream;

/** What there is to try of one mod in a city, and what of it has not come into play. */
public final class Coverage {
    private final City city;
    private final Session session;
    private final String mod;

    Coverage(City city, String mod) {
        this.city = city;
        this.mod = mod;
        session = city.session;
    }

    /** The ids of the themes that any mod defines. */
    public List<String> themes() {
        return session.prefabs.idsOf(PrefabName.Role.THEME);
    }

    /** Whether it has a replicated component, or code for ghosts. */
    public boolean replicates() {
        return city.parts().ghosts().involves(mod);
    }

    /** Those that are its own, or that one of its rules judges. */
    public List<ActionInfo> actions() {
        return city.actions().stream()
                .filter(action -> session.rulebook.involves(mod, action.id()))
                .toList();
    }

    /** Its systems and hooks that have not run since the city started, in words. */
    public List<String> idle() {
        return Stream.concat(
                        session.scheduler.cast.idle(mod).stream().map(id -> "system " + id),
                        session.furnisher.idleHooks(mod).stream())
                .toList();
    }

    /** A problem for each of its variations that could win nowhere, under any theme. */
    public List<Problem> hopelessVariations() {
        return session.furnisher.hopeless(mod);
    }
}
