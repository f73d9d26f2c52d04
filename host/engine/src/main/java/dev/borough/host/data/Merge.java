package dev.borough.host.data;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.borough.host.json.Json;
import dev.borough.host.problem.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Applies {@code extends}, patches and {@code variationOf} to each prefab's JSON. */
final class Merge {
    private static final int MOST_ANCESTORS = 64;

    /** A patch, or else a prefab that joins a list. Edits apply in load order, and within a mod joins come first. */
    private record Edit(int rank, int sequence, Json json, boolean isJoin) {}

    private final Declared declared;
    private final Map<String, List<Edit>> byPrefab = new HashMap<>();
    private final List<Edit> byTag = new ArrayList<>();
    private final Map<String, Json> merged = new LinkedHashMap<>();
    private final Map<String, Set<Edit>> applied = new HashMap<>();
    private final Conflicts conflicts;

    Merge(Declared declared, Conflicts conflicts) {
        this.conflicts = conflicts;
        this.declared = declared;
        for (int i = 0; i < declared.patches.size(); i++) {
            Json patch = declared.patches.get(i);
            Edit edit = new Edit(declared.rank(patch), i, patch, false);
            if (patch.get("tag").isPresent()) byTag.add(edit);
            else
                declared.resolve(patch.get("prefab"), declared.prefabs.keySet(), "prefab", "")
                        .ifPresent(id -> add(id, edit));
        }
        // Patches can change who joins which list, so it takes one merge to learn that and another to apply it.
        for (String id : declared.prefabs.keySet()) merged(id);
        declared.prefabs
                .keySet()
                .forEach(id -> merged(id).get("variationOf").items().forEach(list -> join(id, list)));
        merged.clear();
        applied.clear();
        conflicts.clear();
    }

    private void add(String prefab, Edit edit) {
        byPrefab.computeIfAbsent(prefab, id -> new ArrayList<>()).add(edit);
    }

    private void join(String variation, Json list) {
        declared.resolve(list, declared.prefabs.keySet(), "prefab", " in variationOf")
                .ifPresent(id -> {
                    if (merged(id).get("variations").isPresent()) {
                        add(id, new Edit(declared.rank(list), -1, list.withText(variation), true));
                    } else if (merged(id).members().containsKey("variations")
                            && declared.rank(merged(id).get("variations")) > declared.rank(list)) {
                        merged(id)
                                .get("variations")
                                .error(
                                        Text.quote(id) + " must stay a placeholder, since other prefabs join it",
                                        "set its variations to [] to empty the list");
                    } else {
                        list.error(Text.quote(id) + " is not a placeholder", "name a prefab that has variations");
                    }
                });
    }

    /** Every prefab's id. */
    List<String> parentsFirst() {
        declared.prefabs.keySet().forEach(this::merged);
        return List.copyOf(merged.keySet());
    }

    /** For code's edits, which come after all prefabs have been merged. */
    void put(String id, Json prefab) {
        merged.put(id, prefab);
    }

    Json merged(String id) {
        return merged(id, new ArrayList<>());
    }

    private Json merged(String id, List<String> heirs) {
        Json prefab = merged.get(id);
        if (prefab != null) return prefab;
        prefab = inherit(id, heirs);
        List<Edit> edits = new ArrayList<>(byPrefab.getOrDefault(id, List.of()));
        edits.addAll(byTag);
        edits.sort(Comparator.comparingInt(Edit::rank).thenComparingInt(Edit::sequence));
        String parent = requireNonNull(declared.prefabs.get(id)).get("extends").id();
        Set<Edit> inherited = applied.getOrDefault(parent, Set.of());
        Set<Edit> own = new HashSet<>();
        List<Json> joiners = new ArrayList<>();
        for (Edit edit : edits) {
            if (edit.isJoin) {
                joiners.add(edit.json);
            } else if (selects(edit.json, prefab)) {
                prefab = append(prefab, "variations", joiners);
                prefab = patch(
                        id,
                        prefab,
                        inherited.contains(edit) ? beyondParent(edit.json, prefab, merged(parent)) : edit.json);
                own.add(edit);
                joiners.clear();
            }
        }
        prefab = append(prefab, "variations", joiners);
        merged.put(id, prefab);
        applied.put(id, own);
        return prefab;
    }

    /** A patch that the parent has had, without the values that the heir still shares with it: those have had later patches too. */
    private static Json beyondParent(Json patch, Json heir, Json parent) {
        Map<String, Json> parts = new LinkedHashMap<>(patch.members());
        parts.replaceAll((part, fields) -> fields.isObject() ? unshared(fields, heir, parent) : fields);
        return patch.withMembers(parts);
    }

    private static Json unshared(Json fields, Json heir, Json parent) {
        Map<String, Json> kept = new LinkedHashMap<>();
        fields.members().forEach((key, value) -> {
            if (heir.get(key).equals(parent.get(key))) return;
            kept.put(
                    key,
                    value.isObject() && heir.get(key).isObject()
                            ? unshared(value, heir.get(key), parent.get(key))
                            : value);
        });
        return fields.withMembers(kept);
    }

    private Json inherit(String id, List<String> heirs) {
        Json own = requireNonNull(declared.prefabs.get(id));
        Json reference = own.get("extends");
        String parent = declared.resolve(reference, declared.prefabs.keySet(), "prefab", " in extends")
                .orElse(null);
        if (parent == null) {
            if (reference.isText() && declared.isAbsent(reference, reference.id())) {
                reference.error(reference + " is in an optional mod that is absent", "list that mod under depends");
            }
            return own;
        }
        heirs.add(id);
        if (heirs.contains(parent) || heirs.size() > MOST_ANCESTORS) {
            String fault =
                    heirs.contains(parent) ? " extends itself: " : " has more than " + MOST_ANCESTORS + " ancestors: ";
            reference.error(Text.quote(id) + fault + String.join(" > ", heirs) + " > " + parent, "remove one extends");
            return own;
        }
        Map<String, Json> inherited = new LinkedHashMap<>(merged(parent, heirs).members());
        inherited.keySet().removeAll(Set.of("variationOf", "renamedFrom"));
        return mergePatch(own.withMembers(inherited), own, null);
    }

    private static boolean selects(Json patch, Json prefab) {
        Json tag = patch.get("tag");
        return !tag.isPresent()
                || prefab.get("tags").items().stream()
                        .anyMatch(other -> other.text("").equals(tag.text("")));
    }

    Json patch(String id, Json prefab, Json patch) {
        Json patched = patch.get("set").isObject() ? mergePatch(prefab, patch.get("set"), id) : prefab;
        for (Map.Entry<String, Json> removal : patch.get("remove").members().entrySet()) {
            String list = removal.getKey();
            if (!patched.get(list).isPresent()) continue;
            List<Json> gone = removal.getValue().items();
            List<Json> kept = patched.get(list).items().stream()
                    .filter(item -> gone.stream().noneMatch(pattern -> matches(list, pattern, item)))
                    .toList();
            patched = put(patched, list, patched.get(list).withItems(kept));
        }
        for (Json gone : patch.get("remove").get("variations").items()) {
            declared.resolve(named(gone), declared.pickable, "prefab", " in remove");
        }
        for (Map.Entry<String, Json> addition : patch.get("add").members().entrySet()) {
            String list = addition.getKey();
            // A patch by tag reaches a prefab both directly and through its parent, and must add only once.
            List<Json> present = patched.get(list).items();
            patched = append(
                    patched,
                    list,
                    addition.getValue().items().stream()
                            .filter(item -> !present.contains(item))
                            .toList());
        }
        return patched;
    }

    /** An id removes each item that names it, and a sub-object removes those that have the fields that it gives. */
    private static boolean matches(String list, Json pattern, Json item) {
        if (list.equals("tags")) return pattern.isSame(item);
        if (list.equals("requirements")) return ids(pattern).equals(ids(item));
        return named(pattern).id().equals(named(item).id())
                && (!list.equals("subObjects")
                        || !pattern.isObject()
                        || pattern.members().keySet().stream()
                                .allMatch(key ->
                                        key.equals("prefab") || pattern.get(key).isSame(item.get(key))));
    }

    private static Set<String> ids(Json group) {
        return group.items().stream().map(Json::id).collect(toSet());
    }

    static Json named(Json item) {
        return item.isObject() ? item.require("prefab") : item;
    }

    private static Json append(Json prefab, String list, List<Json> added) {
        if (added.isEmpty()) return prefab;
        Json old = prefab.get(list);
        List<Json> items = Stream.concat(old.items().stream(), added.stream()).toList();
        return put(prefab, list, (old.isPresent() ? old : added.get(0)).withItems(items));
    }

    private static Json put(Json object, String key, Json value) {
        Map<String, Json> members = new LinkedHashMap<>(object.members());
        members.put(key, value);
        return object.withMembers(members);
    }

    /**
     * RFC 7396. A removed key stays as a null, which reads as absent and remembers who removed it.
     *
     * @param path names the target in a conflict; null where overriding is the purpose
     */
    private Json mergePatch(Json target, Json patch, @Nullable String path) {
        if (!patch.isObject()) return patch;
        Map<String, Json> members = new LinkedHashMap<>(target.isObject() ? target.members() : Map.of());
        patch.members().forEach((key, value) -> {
            Json old = members.get(key);
            String field = path == null ? null : path + " " + key;
            if (old != null
                    && field != null
                    && !(old.isObject() && value.isObject())
                    && !conflicts.laterWins(field, old, value)) return;
            members.put(key, old == null ? value : mergePatch(old, value, field));
        });
        return (target.isObject() ? target : patch).withMembers(members);
    }
}
