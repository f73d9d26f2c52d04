package dev.borough.host.data;

import dev.borough.api.placeholder.PlaceholderObjectElement;
import dev.borough.api.placeholder.SpawnableObjectData;
import dev.borough.host.data.json.Json;
import dev.borough.host.ecs.type.Registry;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Reads a prefab's merged JSON. Each error goes to the file that wrote the value, whoever defined the prefab. */
final class PrefabReader {
    private static final Set<String> SUB_OBJECT_KEYS = Set.of("prefab", "key", "position", "yaw", "pitch", "roll");

    private final Declared declared;
    private final Registry registry;
    private final Set<String> requirements = new HashSet<>();

    PrefabReader(Declared declared, Registry registry) {
        this.declared = declared;
        this.registry = registry;
        requirements.addAll(declared.themes.keySet());
        requirements.addAll(declared.conditions.keySet());
    }

    PrefabData read(String id, Json prefab) {
        Json probability = prefab.get("probability");
        return new PrefabData(
                id,
                prefab.get("name").text(Ids.nameOf(id)),
                prefab.get("tags").items().stream()
                        .map(PrefabReader::tag)
                        .distinct()
                        .toList(),
                probability.isPresent() ? weight(probability) : null,
                prefab.get("variations").isPresent() ? variations(id, prefab.get("variations")) : null,
                prefab.get("requirements").items().stream().map(this::group).toList(),
                subObjects(id, prefab.get("subObjects")),
                ComponentData.readAll(
                        prefab.get("components"), registry, declared::isAbsent, value -> prefab(value, "")));
    }

    private Optional<String> prefab(Json reference, String context) {
        return declared.resolve(reference, declared.pickable, "prefab", context);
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
            prefab(Merge.named(item), " in the variations of " + id)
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
                .flatMap(member -> declared.resolve(member, requirements, "theme or condition", "").stream())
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
