package dev.borough.host.checker;

import static java.util.stream.Collectors.joining;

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
import org.jspecify.annotations.Nullable;

/** Turns one mod's objections into problems: errors in its own code, and one warning for each library. */
final class Findings {
    /** More would only bury the first. */
    private static final int MOST_ERRORS = 100;

    private record Library(Problem first, int count) {}

    private final String mod;
    private final @Nullable String ownPackage;
    private final Set<Problem> problems = new LinkedHashSet<>();
    private final Map<String, Library> libraries = new TreeMap<>();

    /** @param main the mod's main class, whose package and those below it are its own code */
    Findings(String mod, @Nullable String main) {
        this.mod = mod;
        ownPackage = main == null ? null : Platform.packageOf(main.replace('.', '/'));
    }

    /** @return whether the mod may still load, with a trap at this place */
    boolean add(String className, Objection objection, Place place) {
        Problem problem = Problem.error(objection.code(), "mod " + Text.quote(mod) + " " + objection.deed())
                .by(mod)
                .at(place)
                .withFix(objection.fix());
        if (objection.refusesAnywhere() || isOwn(className)) {
            if (problems.size() < MOST_ERRORS) problems.add(problem);
            return false;
        }
        libraries.merge(libraryOf(className), new Library(problem, 1), (a, b) -> new Library(a.first, a.count + 1));
        return true;
    }

    void refuseFile(String path, String deed, String fix) {
        add(path, new Objection(Code.BAD_CLASS, deed, fix), Place.of(path));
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

    boolean isOwn(String className) {
        return ownPackage != null && (ownPackage.isEmpty() || className.startsWith(ownPackage + "/"));
    }

    private static String libraryOf(String className) {
        return Stream.of(Platform.packageOf(className).split("/")).limit(2).collect(joining("."));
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
