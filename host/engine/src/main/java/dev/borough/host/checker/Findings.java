package dev.borough.host.checker;

import static java.util.stream.Collectors.joining;

import dev.borough.host.checker.rules.Objection;
import dev.borough.host.checker.rules.Subject;
import dev.borough.host.checker.scope.Platform;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Place;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Turns one mod's objections into problems: errors in its own code, and one warning for each library. */
final class Findings {
    /** More would only bury the first. */
    private static final int MOST_ERRORS = 100;

    private record Library(Problem first, int count) {}

    private final String mod;
    private final Subject subject;
    private final Set<Problem> problems = new LinkedHashSet<>();
    private final Map<String, Library> libraries = new TreeMap<>();

    Findings(Subject subject) {
        this.subject = subject;
        mod = subject.mod();
    }

    void add(String className, Objection objection, Place place) {
        if (objection.refusesAnywhere() || subject.owns(className)) {
            if (problems.size() < MOST_ERRORS) problems.add(error(objection, place));
        } else {
            libraries.compute(
                    libraryOf(className),
                    (name, old) -> old == null
                            ? new Library(error(objection, place), 1)
                            : new Library(old.first, old.count + 1));
        }
    }

    private Problem error(Objection objection, Place place) {
        return Problem.error(objection.code(), "mod " + Text.quote(mod) + " " + objection.deed())
                .by(mod)
                .at(place)
                .withFix(objection.fix());
    }

    boolean hasErrors() {
        return problems.stream().anyMatch(Problem::isError);
    }

    void warnOfBundledApi() {
        problems.add(Problem.warning(
                        Code.BUNDLED_API,
                        "mod " + Text.quote(mod) + " has classes in dev.borough.api, which are ignored")
                .by(mod)
                .withFix("give the mod-api dependency the scope provided"));
    }

    void warnOfIdleMod(String className) {
        String name = className.replace('/', '.');
        problems.add(Problem.warning(
                        Code.BAD_MANIFEST,
                        "mod " + Text.quote(mod) + " names no main class, so " + name + " never runs")
                .by(mod)
                .withFix("add \"main\": " + Text.quote(name) + " to its mod.json"));
    }

    /** Such as {@code org.joml} or {@code kotlin}: a short first part is a domain's, and says nothing alone. */
    private static String libraryOf(String className) {
        int parts = className.indexOf('/') > 3 ? 1 : 2;
        return Stream.of(Platform.packageOf(className).split("/")).limit(parts).collect(joining("."));
    }

    List<Problem> problems() {
        List<Problem> all = new ArrayList<>(problems);
        libraries.forEach((name, library) -> all.add(Problem.warning(
                        library.first.code(),
                        "the library " + Text.quote(name) + " has " + Text.count(library.count, "place")
                                + " that will throw if reached. The first: " + library.first.message())
                .by(mod)
                .at(library.first.place())
                .withFix("nothing, unless the mod needs that part of the library")));
        return all;
    }
}
