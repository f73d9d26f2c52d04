package dev.borough.host.placeholder;

import dev.borough.host.data.Named;
import dev.borough.host.data.PrefabName;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Problem;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Finds the variations that no theme, condition or hook could make a winner in any list. */
final class Hopeless {
    private final Map<Named, Problem> losers = new TreeMap<>(Comparator.comparing(Named::id));
    private final Set<Named> hopefuls = new HashSet<>();

    private Hopeless() {}

    static List<Problem> of(Pass pass, String mod) {
        Hopeless search = new Hopeless();
        Collection<Named> all = pass.parts.prefabs.all();
        List<Named> themes = all.stream()
                .filter(named -> named.role == PrefabName.Role.THEME)
                .toList();
        all.stream()
                .filter(pass.parts::isPlaceholder)
                .forEach(list -> themes.forEach(theme -> search.add(pass.odds(list, list, theme))));
        search.losers
                .keySet()
                .removeIf(prefab -> search.hopefuls.contains(prefab)
                        || !Ids.modOf(prefab.id()).equals(mod));
        return search.losers.values().stream().map(problem -> problem.by(mod)).toList();
    }

    private void add(Odds odds) {
        for (Odds.Weighing weighing : odds.weighings) {
            for (int i : weighing.covered()) hopefuls.add(odds.prefabs[i]);
        }
        for (Odds.Candidate candidate : odds.candidates) {
            if (candidate.weight() > 0) hopefuls.add(candidate.prefab());
            // A setting or another mod's patch may yet raise it.
            else
                losers.put(
                        candidate.prefab(),
                        Problem.warning(
                                        Code.NEVER_WINS,
                                        candidate.prefab() + " can never win: it weighs 0 wherever it is eligible")
                                .withFix("give it a probability above 0"));
        }
        for (Watch.Entrant entrant : odds.ruledOut) {
            String unmet = String.valueOf(entrant.unmet());
            if (unmet.endsWith(Odds.ABSENT)) hopefuls.add(entrant.prefab());
            else
                losers.putIfAbsent(
                        entrant.prefab(),
                        Problem.error(
                                        Code.NEVER_WINS,
                                        entrant.prefab() + " can never win: no theme meets its requirements. Under "
                                                + odds.theme + " it " + unmet)
                                .withFix(
                                        "put alternatives in one group, as in [[\"a\", \"b\"]], and decide each condition with a hook"));
        }
    }
}
