package dev.borough.host.data;

import dev.borough.host.json.Json;
import dev.borough.host.problem.Text;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Refuses a prefab that contains itself, through sub-objects or variations, or that would unfold past the limits. */
public final class Nesting {
    public static final int MOST_DEPTH = 32;
    public static final int MOST_OBJECTS = 100_000;

    /**
     * @param objects the most that one use of a prefab can create
     * @param latest of the references inside it, one that the last-loaded mod wrote
     */
    private record Size(int depth, long objects, List<Json> latest) {}

    private static final Size ONE = new Size(1, 1, List.of());

    private final Declared declared;
    private final Merge merge;
    private final Map<String, Size> sizes = new HashMap<>();

    /** The prefabs on the way here, each with the reference that was followed out of it. */
    private final Map<String, Json> path = new LinkedHashMap<>();

    private Nesting(Declared declared, Merge merge) {
        this.declared = declared;
        this.merge = merge;
    }

    static void check(Declared declared, Merge merge) {
        declared.prefabs.keySet().forEach(new Nesting(declared, merge)::sizeOf);
    }

    private Size sizeOf(String id) {
        if (sizes.containsKey(id) || !declared.prefabs.containsKey(id)) return sizes.getOrDefault(id, ONE);
        if (path.containsKey(id)) {
            List<String> loop =
                    path.keySet().stream().dropWhile(step -> !step.equals(id)).toList();
            return refuse(
                    loop.stream().map(path::get).toList(),
                    id + " contains itself: " + String.join(" > ", loop) + " > " + id);
        }
        if (path.size() > MOST_DEPTH)
            return refuse(path.values(), "prefabs are nested more than " + MOST_DEPTH + " deep");

        Json prefab = merge.merged(id);
        boolean isPlaceholder = prefab.get("variations").isPresent();
        List<Json> references = prefab.get(isPlaceholder ? "variations" : "subObjects").items().stream()
                .map(Merge::named)
                .toList();
        Size size = ONE;
        for (Json reference : references) {
            path.put(id, reference);
            Size inner = sizeOf(reference.id());
            long objects = isPlaceholder ? Math.max(size.objects, inner.objects) : size.objects + inner.objects;
            Json latest = latest(Stream.of(List.of(reference), size.latest, inner.latest)
                    .flatMap(List::stream)
                    .toList());
            size = new Size(Math.max(size.depth, inner.depth + 1), objects, List.of(latest));
        }
        path.remove(id);
        if (size.depth > MOST_DEPTH)
            size = refuse(size.latest, id + " nests prefabs more than " + MOST_DEPTH + " deep");
        if (size.objects > MOST_OBJECTS)
            size = refuse(size.latest, id + " unfolds to more than " + Text.count(MOST_OBJECTS, "object"));
        sizes.put(id, size);
        return size;
    }

    /** Blames the last-loaded mod that wrote one of the references. */
    private Size refuse(Collection<Json> references, String message) {
        latest(references).error(message, "remove this reference");
        return ONE;
    }

    private Json latest(Collection<Json> references) {
        return Collections.max(references, Comparator.comparingInt(declared::rank));
    }
}
