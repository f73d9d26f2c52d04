package dev.borough.host.data;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.borough.host.json.Json;
import dev.borough.host.json.JsonInput;
import dev.borough.host.json.Source;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What all the data files declare, before any of it is merged. */
final class Declared {
    static final Set<String> PREFAB_FIELDS = Set.of(
            "name", "tags", "probability", "variations", "variationOf", "requirements", "subObjects", "components");
    static final Set<String> LISTS = Set.of("tags", "variations", "variationOf", "requirements", "subObjects");

    private static final Set<String> FILE_KEYS = Set.of("$schema", "themes", "conditions", "prefabs", "patches");
    private static final Set<String> PATCH_KEYS = Set.of("prefab", "tag", "set", "add", "remove", "ifMod");
    private static final Set<String> PREFAB_KEYS = Stream.concat(
                    PREFAB_FIELDS.stream(), Stream.of("id", "extends", "renamedFrom"))
            .collect(toSet());

    /** In load order. */
    final Map<String, DataPack> packs = new LinkedHashMap<>();

    final List<Source> sources = new ArrayList<>();
    final Map<String, Json> themes = new TreeMap<>();
    final Map<String, Json> conditions = new TreeMap<>();
    final Map<String, Json> prefabs = new TreeMap<>();

    /** The prefabs' ids, and the one that the engine supplies. */
    final Set<String> pickable = new HashSet<>(Set.of(PrefabData.NOTHING));

    /** In load order. */
    final List<Json> patches = new ArrayList<>();

    /** The patches too that wait for a mod that is absent. */
    final List<Json> written = new ArrayList<>();

    /** By language, the files of display names in load order. */
    final Map<String, List<Json>> languages = new TreeMap<>();

    private final Map<String, Integer> ranks = new HashMap<>();

    /** The mods with a file that could not be parsed, any of whose ids may therefore be missing. */
    private final Set<String> garbled = new HashSet<>();

    Declared(List<DataPack> inLoadOrder) {
        for (DataPack pack : inLoadOrder) {
            packs.put(pack.mod(), pack);
            ranks.put(pack.mod(), ranks.size());
        }
        for (DataPack pack : inLoadOrder) {
            pack.files()
                    .forEach((file, bytes) ->
                            read(pack, file, bytes).ifPresentOrElse(this::gather, () -> garbled.add(pack.mod())));
            pack.languages().forEach((file, bytes) -> {
                String language = language(file.substring(file.lastIndexOf('/') + 1, file.length() - ".json".length()));
                read(pack, file, bytes).ifPresent(languages.computeIfAbsent(language, key -> new ArrayList<>())::add);
            });
        }
        pickable.addAll(prefabs.keySet());
    }

    private Optional<Json> read(DataPack pack, String file, byte[] bytes) {
        Source source = new Source(file, pack.mod(), Code.BAD_DATA);
        sources.add(source);
        return JsonInput.read(source, bytes);
    }

    /** One form for {@code pt_BR} and {@code pt-br}. */
    static String language(String tag) {
        return tag.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private void gather(Json file) {
        file.only(FILE_KEYS);
        file.get("themes")
                .items()
                .forEach(theme ->
                        define(theme.only(Set.of("id", "name", "extends", "renamedFrom")), themes, conditions));
        file.get("conditions")
                .items()
                .forEach(condition -> define(condition.only(Set.of("id", "name")), conditions, themes));
        file.get("prefabs")
                .items()
                .forEach(prefab -> define(qualifyComponents(prefab.only(PREFAB_KEYS)), prefabs, prefabs));
        file.get("patches").items().forEach(this::gatherPatch);
    }

    private static void define(Json definition, Map<String, Json> kind, Map<String, Json> rivals) {
        Json idValue = definition.require("id");
        String id = idValue.id();
        if (!idValue.isText()) return;
        Json first = kind.getOrDefault(id, rivals.get(id));
        if (!Ids.modOf(id).equals(definition.source.mod)) {
            idValue.error(
                    Text.quote(id) + " is an id of another mod", "drop the prefix, or change that mod's with a patch");
        } else if (!Ids.isName(Ids.nameOf(id))) {
            idValue.error(idValue + " is not a valid id", Ids.NAME_RULE);
        } else if (first != null) {
            idValue.error(Text.quote(id) + " is already defined at " + first.place(), "rename or remove one of them");
        } else {
            kind.put(id, definition);
        }
    }

    private void gatherPatch(Json patch) {
        if (!patch.only(PATCH_KEYS).isObject()) return;
        if (patch.get("prefab").isPresent() == patch.get("tag").isPresent()) {
            patch.error("a patch must choose by \"prefab\" or by \"tag\"", "give exactly one of the two");
            return;
        }
        Map<String, Json> members = new LinkedHashMap<>(patch.members());
        if (patch.get("set").isPresent())
            members.put("set", qualifyComponents(patch.get("set").only(PREFAB_FIELDS)));
        Stream.of(patch.get("add"), patch.get("remove")).filter(Json::isPresent).forEach(lists -> lists.only(LISTS));
        written.add(patch);
        Json ifMod = patch.get("ifMod");
        if (!ifMod.isPresent() || packs.containsKey(ifMod.text(""))) patches.add(patch.withMembers(members));
    }

    /** So that two files that name one component merge, however each writes its id. */
    private static Json qualifyComponents(Json prefab) {
        Json components = prefab.get("components");
        if (!components.isObject()) return prefab;
        Map<String, Json> qualified = new LinkedHashMap<>();
        components.members().forEach((id, values) -> {
            if (qualified.put(values.withText(id).id(), values) != null) {
                values.keyError("the component " + Text.quote(id) + " appears twice", "keep one of them");
            }
        });
        Map<String, Json> members = new LinkedHashMap<>(prefab.members());
        members.put("components", components.withMembers(qualified));
        return prefab.withMembers(members);
    }

    DataPack packOf(Json value) {
        return requireNonNull(packs.get(value.source.mod));
    }

    /** The place in the load order of the mod that wrote a value. */
    int rank(Json value) {
        return requireNonNull(ranks.get(value.source.mod));
    }

    /** Whether an id belongs to an optional dependency, of the mod that wrote it, that is not there. */
    boolean isAbsent(Json reference, String id) {
        return !packs.containsKey(Ids.modOf(id)) && packOf(reference).optional().contains(Ids.modOf(id));
    }

    /**
     * The id that a value names, if it is among the known ones. If not, that is an error, unless it is optional.
     *
     * @param role completes "unknown ...", such as "prefab"
     * @param context what follows the id in the message
     */
    Optional<String> resolve(Json reference, Set<String> known, String role, String context) {
        String id = reference.id();
        if (known.contains(id)) return Optional.of(id);
        if (reference.isText() && !isAbsent(reference, id) && !garbled.contains(Ids.modOf(id))) {
            String mod = Ids.modOf(id);
            String fix = packs.containsKey(mod) || mod.isEmpty()
                    ? "define it, or remove the reference"
                    : "install the mod " + Text.quote(mod) + " and list it under depends or optional in mod.json";
            reference.error("unknown " + role + " " + Text.quote(id) + context, Text.suggest(id, known, fix));
        }
        return Optional.empty();
    }
}
