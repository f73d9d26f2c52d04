package dev.borough.host.data;

import dev.borough.api.placeholder.PlaceholderObjectElement;
import dev.borough.api.placeholder.SpawnableObjectData;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Registry;
import dev.borough.host.json.Json;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads a prefab's merged JSON. Each error goes to the file that wrote the value, whoever defined the prefab. */
final class PrefabReader {
    private static final Set<String> SUB_OBJECT_KEYS = Set.of("prefab", "key", "position", "yaw", "pitch", "roll");

    private final Declared declared;
    private final Registry registry;

    /** The first prefab that an entry was read for, so that a fault in a list that heirs share is told once. */
    private final Map<Json, String> listOf = new HashMap<>();

    private final Set<String> requirements = new HashSet<>();

    /** Set while only the form of values is checked, and not what their ids name. */
    private boolean formOnly;

    PrefabReader(Declared declared, Registry registry) {
        this.declared = declared;
        this.registry = registry;
        requirements.addAll(declared.themes.keySet());
        requirements.addAll(declared.conditions.keySet());
    }

    PrefabData read(String id, Json prefab) {
        PrefabData outline = outline(id, prefab);
        Json probability = prefab.get("probability");
        return new PrefabData(
                id,
                outline.name(),
                outline.tags(),
                probability.isPresent() ? weight(probability) : null,
                prefab.get("variations").isPresent() ? variations(id, prefab.get("variations")) : null,
                prefab.get("requirements").items().stream().map(this::group).toList(),
                subObjects(id, prefab.get("subObjects")),
                components(prefab.get("components")));
    }

    /** Checks the form of a patch's values, which {@link #read} never sees if it does not apply or a later one wins. */
    void checkForm(Json patch) {
        formOnly = true;
        Stream.of("prefab", "tag").forEach(key -> patch.get(key).text(""));
        for (String part : List.of("set", "add", "remove")) {
            Json fields = patch.get(part);
            outline("", fields);
            weight(fields.get("probability"));
            variations("", fields.get("variations"));
            fields.get("variationOf").items().forEach(Json::id);
            fields.get("requirements").items().forEach(this::group);
            fields.get("components").members();
            Json list = fields.get("subObjects");
            subObjects(
                    "a patch",
                    part.equals("remove")
                            ? list.withItems(list.items().stream()
                                    .filter(item -> !item.isText())
                                    .toList())
                            : list);
        }
        listOf.clear();
        formOnly = false;
    }

    private Optional<String> resolve(Json reference, Set<String> known, String role, String context) {
        return formOnly ? Optional.of(reference.id()) : declared.resolve(reference, known, role, context);
    }

    /** Only its name and tags, since the rest may name what code has yet to add. */
    PrefabData outline(String id, Json prefab) {
        List<String> tags = prefab.get("tags").items().stream()
                .map(PrefabReader::tag)
                .distinct()
                .toList();
        return new PrefabData(
                id, prefab.get("name").text(Ids.nameOf(id)), tags, null, null, List.of(), List.of(), List.of());
    }

    Optional<ComponentData> component(Json prefab, ComponentType type) {
        Json all = prefab.get("components");
        return all.get(type.id()).isPresent()
                ? components(all.withMembers(Map.of(type.id(), all.get(type.id())))).stream()
                        .findFirst()
                : Optional.empty();
    }

    private List<ComponentData> components(Json all) {
        return ComponentData.readAll(all, registry, declared::isAbsent, value -> prefab(value, ""));
    }

    private Optional<String> prefab(Json reference, String context) {
        return resolve(reference, declared.pickable, "prefab", context);
    }

    private static String tag(Json value) {
        String tag = value.text("tag");
        if (!Ids.isName(tag.replace(':', '_'))) value.error(value + " is not a valid tag", Ids.NAME_RULE);
        return tag;
    }

    private static int weight(Json value) {
        return (int) value.whole(0, SpawnableObjectData.MAX_PROBABILITY, PlaceholderObjectElement.OWN_PROBABILITY);
    }

    /** A variation that is listed twice counts once, with the last weight that was given for it. */
    private SortedMap<String, Integer> variations(String id, Json list) {
        SortedMap<String, Integer> variations = new TreeMap<>();
        for (Json item : list.items()) {
            if (item.isObject()) item.only(Set.of("prefab", "probability"));
            int weight = weight(item.get("probability"));
            prefab(Merge.named(item), " in the variations of " + listOf.computeIfAbsent(item, key -> id))
                    .ifPresent(variation -> variations.merge(variation, weight, (old, now) -> now < 0 ? old : now));
        }
        return variations;
    }

    private List<String> group(Json group) {
        if (group.isText()) {
            group.error(
                    "each requirement is a group of alternatives",
                    "write [[\"a\", \"b\"]] for a or b, and [[\"a\"], [\"b\"]] for both");
            return List.of();
        }
        if (group.items().isEmpty()) group.error("an empty group of requirements can never hold", "remove it");
        return group.items().stream()
                .flatMap(member -> resolve(member, requirements, "theme or condition", "").stream())
                .toList();
    }

    private List<PrefabData.SubObject> subObjects(String id, Json list) {
        List<PrefabData.SubObject> subObjects = new ArrayList<>();
        Set<String> keys = new HashSet<>();
        for (Json item : list.items()) {
            String key = item.only(SUB_OBJECT_KEYS).get("key").text("");
            if (!key.isEmpty() && !keys.add(key))
                item.get("key").error(id + " has two sub-objects " + Text.quote(key), "rename one");
            Pose pose = Pose.read(item);
            prefab(item.require("prefab"), " in the sub-objects of " + id)
                    .ifPresent(prefab -> subObjects.add(new PrefabData.SubObject(prefab, key, pose)));
        }
        return subObjects;
    }
}
