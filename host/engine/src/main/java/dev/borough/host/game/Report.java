package dev.borough.host.game;

import dev.borough.host.mods.Roster;
import dev.borough.host.problem.Problem;
import java.util.List;
import java.util.stream.Stream;

/**
 * What became of the mods.
 *
 * @param mods every one that was found: the loaded ones in load order, then the others by id
 */
public record Report(List<ModInfo> mods, List<Problem> problems) {
    static Report of(Roster roster, List<Problem> more) {
        return new Report(
                roster.all().stream()
                        .map(mod -> ModInfo.of(mod, null, List.of(), List.of()))
                        .toList(),
                Stream.concat(roster.problems().stream(), more.stream()).toList());
    }

    public Report with(Problem... more) {
        return new Report(
                mods, Stream.concat(problems.stream(), Stream.of(more)).toList());
    }

    public boolean hasErrors() {
        return problems.stream().anyMatch(Problem::isError);
    }
}
