package dev.borough.app;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.borough.host.game.ModInfo;
import dev.borough.host.problem.Text;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An outcome for people: problems on standard error, and then what was done. */
final class Summary {
    private Summary() {}

    static void print(Outcome outcome, PrintStream out) {
        if (outcome.help != null) out.print(outcome.help);
        outcome.report.problems().forEach(outcome::tell);
        Stream.concat(result(outcome).stream(), outcome.advice.stream())
                .forEach(line -> out.println(Text.printable(line)));
    }

    private static List<String> result(Outcome outcome) {
        if (outcome.prefab != null) return Listings.of(outcome.prefab);
        if (outcome.site != null) return Listings.of(outcome.site);
        if (outcome.listsMods) return Listings.of(outcome.report.mods());
        if (!outcome.checks.isEmpty())
            return outcome.checks.stream()
                    .map(check -> line(
                            check.result(), check.name() + (check.detail().isEmpty() ? "" : ": " + check.detail())))
                    .toList();
        return outcome.city == null && outcome.exitCode() == 2 ? List.of() : summary(outcome);
    }

    private static List<String> summary(Outcome outcome) {
        List<String> lines = new ArrayList<>();
        outcome.report.mods().stream()
                .collect(groupingBy(
                        ModInfo::state,
                        LinkedHashMap::new,
                        Collectors.mapping(mod -> (mod.id() + " " + mod.version()).strip(), joining(", "))))
                .forEach((state, mods) -> lines.add(line(
                        state.equals("loaded") && outcome.city == null && outcome.written.isEmpty() ? "passed" : state,
                        mods)));
        Outcome.CityFacts city = outcome.city;

        if (city != null)
            lines.add(line(
                    "city",
                    String.format(
                            Locale.ROOT,
                            "%,d entities at tick %,d, hash %s",
                            city.entities(),
                            city.tick(),
                            city.hash())));
        if (city != null && city.loadedEntities() < city.entities())
            lines.add(line("stream", String.format(Locale.ROOT, "%,d of them loaded", city.loadedEntities())));
        outcome.written.forEach((kind, path) -> lines.add(line(kind, path.toString())));
        if (!outcome.profile.isEmpty()) lines.addAll(Profile.ofSystems(outcome.profile));
        if (!outcome.ghosts.isEmpty()) lines.addAll(Profile.ofGhosts(outcome.ghosts));
        return lines;
    }

    private static String line(String label, String text) {
        return String.format("%-9s%s", label, text);
    }
}
