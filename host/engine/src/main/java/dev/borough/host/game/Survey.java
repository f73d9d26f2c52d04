package dev.borough.host.game;

import dev.borough.host.mods.Candidate;
import dev.borough.host.mods.Roster;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * What checking some mods found.
 *
 * @param mods those that passed and their dependencies, in load order, without the base game
 */
public record Survey(Report report, List<Found> mods) {
    /** @param maps the ids of those that it ships */
    public record Found(String id, Path path, List<String> maps) {}

    static Survey of(List<Path> checked, Roster roster, Content content) {
        List<Candidate> loaded = roster.loaded();
        List<Candidate> asked =
                loaded.stream().filter(mod -> checked.contains(mod.path)).toList();
        List<Problem> problems = new ArrayList<>(content.catalog.problems());
        problems.addAll(MapCheck.of(
                asked, content, loaded.stream().anyMatch(mod -> mod.checked().addsPrefabs())));
        return new Survey(
                Report.of(roster, problems),
                loaded.stream()
                        .filter(mod -> !mod.id().equals(Ids.BASE))
                        .map(mod -> new Found(
                                mod.id(),
                                mod.path,
                                List.copyOf(MapChoice.shippedBy(List.of(mod)).keySet())))
                        .toList());
    }
}
