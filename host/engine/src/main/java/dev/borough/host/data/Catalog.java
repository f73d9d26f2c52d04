package dev.borough.host.data;

import static java.util.stream.Collectors.toSet;

import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All mods' data, merged and checked. If a problem is an error, its mod must be left out and the data merged again.
 *
 * @param requirements the themes and conditions
 * @param translations by id, and then by language in lower case
 * @param prefabRenames by each id that a prefab once had, its id now
 * @param themeRenames the same for themes, whose ids are apart
 */
public record Catalog(
        List<Requirement> requirements,
        List<PrefabData> prefabs,
        Map<String, Map<String, String>> translations,
        Map<String, String> prefabRenames,
        Map<String, String> themeRenames,
        List<Problem> problems) {
    /** A theme, which may extend another, or a condition. */
    public record Requirement(
            String id,
            String name,
            boolean isTheme,
            @Nullable String parent) {}

    Set<String> tags() {
        return prefabs.stream().flatMap(prefab -> prefab.tags().stream()).collect(toSet());
    }

    /** A name that nothing has may be an absent mod's, so only one that is nearly another is worth a warning. */
    static Optional<Problem> misspelt(String what, String name, Set<String> known) {
        if (known.contains(name)) return Optional.empty();
        return Text.nearest(name, known)
                .map(near -> Problem.warning(Code.UNKNOWN_NAME, "no prefab has the " + what + " " + Text.quote(name))
                        .withFix("did you mean " + Text.quote(near) + "?"));
    }
}
