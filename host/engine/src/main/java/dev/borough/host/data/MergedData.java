package dev.borough.host.data;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.borough.host.ecs.type.Registry;
import dev.borough.host.json.Json;
import dev.borough.host.json.Source;
import dev.borough.host.link.Guard;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Place;
import dev.borough.host.problem.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All mods' data as merged JSON, in which each value knows who wrote it. Code's edits are patches to it. */
public final class MergedData {
    final Registry registry;
    final Declared declared;
    final PrefabReader reader;

    private final Merge merge;
    private final Conflicts conflicts;
    private final Map<List<String>, Source> code = new HashMap<>();

    /**
     * @param packs in load order
     * @param winners the mod that the player has chosen for a field
     */
    public MergedData(List<DataPack> packs, Registry registry, Map<String, Json> winners) {
        this.registry = registry;
        declared = new Declared(packs);
        conflicts = new Conflicts(declared, winners);
        merge = new Merge(declared, conflicts);
        reader = new PrefabReader(declared, registry);
        declared.written.forEach(reader::checkForm);
    }

    public Catalog catalog() {
        List<Catalog.Requirement> requirements = new ArrayList<>();
        declared.themes.forEach(
                (id, theme) -> requirements.add(new Catalog.Requirement(id, name(id, theme), true, parentOf(id))));
        declared.conditions.forEach(
                (id, condition) -> requirements.add(new Catalog.Requirement(id, name(id, condition), false, null)));
        List<PrefabData> prefabs = new ArrayList<>();
        prefabs.add(
                new PrefabData(PrefabData.NOTHING, "Nothing", List.of(), null, null, List.of(), List.of(), List.of()));
        merge.parentsFirst().forEach(id -> prefabs.add(reader.read(id, merge.merged(id))));
        Nesting.check(declared, merge);

        Catalog catalog = new Catalog(
                requirements,
                prefabs,
                new HashMap<>(),
                renames(declared.prefabs),
                renames(declared.themes),
                new ArrayList<>());
        translate(catalog);
        declared.sources.forEach(source -> catalog.problems().addAll(source.problems()));
        catalog.problems().addAll(conflicts.problems());
        Set<String> tags = catalog.tags();
        for (Json patch : declared.patches) {
            if (patch.get("tag").isText())
                warn(catalog, Catalog.misspelt("tag", patch.get("tag").text(""), tags), patch.get("tag"));
        }
        return catalog;
    }

    private static Map<String, String> renames(Map<String, Json> kind) {
        Map<String, String> renames = new TreeMap<>();
        kind.forEach((id, definition) -> {
            Json given = definition.get("renamedFrom");
            for (Json old : given.isText() ? List.of(given) : given.items()) {
                if (!old.isText()) old.id();
                else if (!Ids.modOf(old.id()).equals(Ids.modOf(id)))
                    old.error(old + " is an id of another mod", "name one of this mod's former ids");
                else if (kind.containsKey(old.id()) || renames.put(old.id(), id) != null)
                    old.error(old + " is still in use", "give each former id to one heir, and to nothing else");
            }
        });
        return renames;
    }

    private static void warn(Catalog catalog, Optional<Problem> warning, Json cause) {
        warning.ifPresent(
                problem -> catalog.problems().add(problem.by(cause.source.mod).at(cause.place())));
    }

    private void translate(Catalog catalog) {
        Set<String> known = Stream.of(declared.pickable, declared.themes.keySet(), declared.conditions.keySet())
                .flatMap(Set::stream)
                .collect(toSet());
        declared.languages.forEach((language, files) ->
                files.forEach(file -> file.members().forEach((key, name) -> {
                    if (key.equals("$schema") || !name.isPresent()) return;
                    String id = name.withText(key).id();
                    if (declared.packs.containsKey(Ids.modOf(id)))
                        warn(catalog, Catalog.misspelt("id", id, known), name);
                    catalog.translations()
                            .computeIfAbsent(id, any -> new HashMap<>())
                            .put(language, name.text(""));
                })));
    }

    private static String name(String id, Json definition) {
        return definition.get("name").text(Ids.nameOf(id));
    }

    private @Nullable String parentOf(String id) {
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

    /** Empty for an unknown prefab, and for the one that the engine supplies. */
    public Optional<Json> jsonOf(String prefab) {
        return declared.prefabs.containsKey(prefab) ? Optional.of(merge.merged(prefab)) : Optional.empty();
    }

    /** The probability that a variation has in a list, unless it is the default. */
    public Optional<Json> weightIn(String list, String variation) {
        Stream<Json> entries = jsonOf(list).stream()
                .flatMap(json -> json.get("variations").items().stream())
                .filter(item -> Merge.named(item).id().equals(variation));
        return Stream.concat(jsonOf(variation).stream(), entries)
                .map(json -> json.get("probability"))
                .filter(Json::isPresent)
                .reduce((earlier, later) -> later);
    }

    public boolean isEdited() {
        return !code.isEmpty();
    }

    /** A value as if a mod had written it in a data file, at the line of its code that is running. */
    Json written(String mod, Map<String, ?> value) {
        Place place = Guard.caller(mod);
        Source source = code.computeIfAbsent(List.of(mod, place.file()), key -> {
            Source created = new Source(place.file(), mod, Code.BAD_DATA);
            declared.sources.add(created);
            return created;
        });
        return Json.of(source, place.line(), "the edit", value);
    }

    void define(String id, Json prefab) {
        declared.prefabs.put(id, prefab);
        declared.pickable.add(id);
        merge.put(id, prefab);
    }

    void patch(String id, Json patch) {
        merge.put(id, merge.patch(id, merge.merged(id), patch));
    }
}
