package dev.borough.host.checker;

import dev.borough.host.checker.rewrite.Rewriter;
import dev.borough.host.checker.rules.Judge;
import dev.borough.host.checker.scope.Scope;
import dev.borough.host.problem.Problem;
import java.util.List;

/**
 * The checker's verdict on one mod. If a problem is an error, nothing else here may be used.
 *
 * @param classes gives the bytes to define
 * @param components the classes annotated as components, by name with dots
 * @param usesPostUpdate whether any of its code names post-update commands
 * @param addsPrefabs whether any of its code may add prefabs
 */
public record Checked(
        Rewriter classes,
        Judge judge,
        List<String> components,
        boolean usesPostUpdate,
        boolean addsPrefabs,
        List<Problem> problems) {
    public Scope scope() {
        return judge.scope;
    }

    public boolean isRefused() {
        return problems.stream().anyMatch(Problem::isError);
    }
}
