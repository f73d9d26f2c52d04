package dev.borough.host.data;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.borough.host.data.json.Json;
import dev.borough.host.ecs.type.Registry;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All mods' data, merged. If a problem is an error, its mod must be left out and the data merged again.
 *
 * @param requirements the themes and conditions
 */
public record Catalog(List<Requirement> requirements, List<PrefabData> prefabs, List<Problem> problems) {
    /** A theme, which may extend another, or a condition. */
    public record Requirement(
            String id,
            String name,
            boolean isTheme,
            @Nullable String parent) {}

    /** @param packs in load order */
    public static Catalog merge(List<DataPack> packs, Registry registry) {
        Declared declared = new Declared(packs);
        List<Requirement> requirements = new ArrayList<>();
        declared.themes.forEach(
                (id, theme) -> requirements.add(new Requirement(id, name(id, theme), true, parentOf(id, declared))));
        declared.conditions.forEach(
                (id, condition) -> requirements.add(new Requirement(id, name(id, condition), false, null)));

        Merge merge = new Merge(declared);
        PrefabReader reader = new PrefabReader(declared, registry);
        List<PrefabData> prefabs = new ArrayList<>();
        prefabs.add(
                new PrefabData(PrefabData.NOTHING, "Nothing", List.of(), null, null, List.of(), List.of(), List.of()));
        declared.prefabs.keySet().forEach(id -> prefabs.add(reader.read(id, merge.merged(id))));
        Nesting.check(declared, merge);

        List<Problem> problems = new ArrayList<>();
        declared.sources.forEach(source -> problems.addAll(source.problems()));
        problems.addAll(merge.conflicts());
        Set<String> tags = tagsOf(prefabs);
        for (Json patch : declared.patches) {
            Json tag = patch.get("tag");
            if (tag.isText())
                misspelt(tag.text(""), tags)
                        .ifPresent(warning ->
                                problems.add(warning.by(tag.source.mod).at(tag.place())));
        }
        return new Catalog(requirements, prefabs, problems);
    }

    static Set<String> tagsOf(List<PrefabData> prefabs) {
        return prefabs.stream().flatMap(prefab -> prefab.tags().stream()).collect(toSet());
    }

    /** A tag that no prefab has may be an absent mod's, so only one that is nearly another's is worth a warning. */
    static Optional<Problem> misspelt(String tag, Set<String> tags) {
        if (tags.contains(tag)) return Optional.empty();
        return Text.nearest(tag, tags)
                .map(near -> Problem.warning(Code.UNKNOWN_TAG, "no prefab has the tag " + Text.quote(tag))
                        .withFix("did you mean " + Text.quote(near) + "?"));
    }

    private static String name(String id, Json definition) {
        return definition.get("name").text(Ids.nameOf(id));
    }

    private static @Nullable String parentOf(String id, Declared declared) {
        Json reference = requireNonNull(declared.themes.get(id)).get("extends");
        Set<String> line = new LinkedHashSet<>(List.of(id));
        for (Json step = reference; declared.themes.containsKey(step.id()) && line.add(step.id()); ) {
            step = requireNonNull(declared.themes.get(step.id())).get("extends");
            if (step.id().equals(id))
                reference.error(id + " extends itself: " + String.join(" > ", line) + " > " + id, "remove one extends");
        }
        if (reference.id().equals(id)) reference.error(id + " extends itself", "remove its extends");
        return declared.resolve(reference, declared.themes.keySet(), "theme", " in extends")
                .orElse(null);
    }
}
