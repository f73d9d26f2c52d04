package dev.borough.host.placeholder;

import dev.borough.host.data.Named;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** What went amiss without being a failure, once for each prefab however often it happened. */
final class Warnings {
    private final Map<String, Long> empty = new TreeMap<>();

    private final Set<Problem> others =
            new TreeSet<>(Comparator.comparing((Problem problem) -> problem.mod() + problem.message()));

    void add(Problem warning) {
        others.add(warning);
    }

    void addEmpty(Map<Named, Integer> sites) {
        sites.forEach((placeholder, count) -> empty.merge(placeholder.id(), (long) count, Long::sum));
    }

    void addCircular(Named prefab) {
        addBare(
                prefab,
                "turned up inside itself",
                "look for the onCreation hook or the system that makes one of its sub-objects a " + prefab);
    }

    void addNowhere(Named prefab) {
        addBare(prefab, "was placed where a number is not finite", "look for the system that gave it such a Transform");
    }

    private void addBare(Named prefab, String cause, String fix) {
        add(Problem.warning(Code.BAD_DEFINITION, prefab + " " + cause + ", and was given no sub-objects there")
                .by(Ids.modOf(prefab.id()))
                .withFix(fix));
    }

    List<Problem> problems() {
        List<Problem> problems = new ArrayList<>(others);
        empty.forEach(
                (id, count) -> problems.add(
                        Problem.warning(
                                        Code.EMPTY_SITES,
                                        id + " left " + Text.count(count, "site")
                                                + " empty: none of its variations could win there")
                                .by(Ids.modOf(id))
                                .withFix(
                                        "add a variation that is eligible there and weighs more than 0, or base:nothing if empty is meant")));
        return problems;
    }
}
