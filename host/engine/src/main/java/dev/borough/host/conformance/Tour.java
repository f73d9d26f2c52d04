package dev.borough.host.conformance;

import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;

/** Plays a new city on each map under each theme, and gathers what the mod did in them. */
final class Tour {
    final List<Problem> problems = new ArrayList<>();
    Expense expense = Expense.NONE;
    int cities;

    private final String mod;
    private final Supplier<CityBuilder> builders;

    /** Each of the mod's systems and hooks that was idle in some city, and in how many. */
    private final Map<String, Integer> idle = new LinkedHashMap<>();

    private final Set<Problem> seen = new HashSet<>();

    Tour(String mod, Supplier<CityBuilder> builders) {
        this.mod = mod;
        this.builders = builders;
    }

    /** It stops at the first city with an error, which the others would mostly repeat. */
    void visit(Subject subject) {
        List<String> themes = new ArrayList<>();
        Player first = new Player(subject, builders);
        first
                .perform(() -> {
                    City city = first.start(first.withMod()::create);
                    themes.addAll(city.coverage(mod).themes());
                    city.coverage(mod).hopelessVariations().forEach(problem -> add(problem, problem));
                })
                .stream()
                .filter(Problem::isError)
                .forEach(error -> add(error, error.when("on the map " + subject.map())));
        for (String theme : themes) {
            if (problems.stream().anyMatch(Problem::isError)) return;
            Player player = new Player(subject, builders);
            for (Problem problem : player.perform(
                    () -> play(subject, player.start(player.withMod().theme(theme)::create)))) {
                Problem judged = problem.code() == Code.EMPTY_SITES ? problem.asError() : problem;
                add(problem, judged.when("on the map " + subject.map() + " under " + theme));
            }
        }
    }

    private void play(Subject subject, City city) {
        cities++;
        Gestures.tryAll(city, mod);
        city.tick(subject.ticks() / 2);
        expense = expense.orGreater(Expense.of(city, mod, subject.ticks() / 2));
        city.coverage(mod).idle().forEach(name -> idle.merge(name, 1, Integer::sum));
    }

    private void add(Problem problem, Problem inWords) {
        if (seen.add(problem)) problems.add(inWords);
    }

    /** So that one that checking found is not told again. */
    void ignore(List<Problem> known) {
        seen.addAll(known);
    }

    List<Problem> neverRan() {
        return idle.keySet().stream()
                .filter(name -> Objects.equals(idle.get(name), cities))
                .map(
                        name -> Problem.warning(
                                        Code.NEVER_RAN,
                                        name + " of mod " + Text.quote(mod)
                                                + " never ran, so no check says anything of it")
                                .by(mod)
                                .withFix(
                                        "ship a map in maps/ on which it runs, or cover it with a test of your own. An action's handler and rules run only if it is added, and no earlier rule refuses it"))
                .toList();
    }
}
