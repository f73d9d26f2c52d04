package dev.borough.host.checker;

import dev.borough.host.problem.Problem;
import java.util.List;
import java.util.Map;

/**
 * The checker's verdict on one mod. If a problem is an error, nothing else here may be used.
 *
 * @param classes the rewritten bytes, by name with slashes
 * @param components the classes annotated as components, by name with dots
 * @param usesPostUpdate whether any of its code names post-update commands
 * @param addsPrefabs whether any of its code may add prefabs
 */
public record Checked(
        Map<String, byte[]> classes,
        List<String> components,
        Scope scope,
        boolean usesPostUpdate,
        boolean addsPrefabs,
        List<Problem> problems) {
    public boolean isRefused() {
        return problems.stream().anyMatch(Problem::isError);
    }
}
