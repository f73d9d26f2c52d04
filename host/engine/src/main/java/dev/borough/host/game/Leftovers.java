package dev.borough.host.game;

import static java.util.stream.Collectors.joining;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Prefab;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.host.data.Named;
import dev.borough.host.data.PrefabTable;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Filter;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Warns of what a loaded city holds for mods that are not running, or that no longer define it. All of it is kept. */
final class Leftovers {
    private static final int MOST_LISTED = 8;

    private Leftovers() {}

    static List<Problem> of(Storage storage, PrefabTable prefabs, List<String> knownMods, Predicate<String> isLoaded) {
        Map<String, Long> counts = new TreeMap<>();
        Column<PrefabRef> refs = new Column<>(storage, PrefabRef.class);
        for (Chunk chunk : Filter.of(storage, List.of(), List.of(Prefab.class)).chunks()) {
            for (ComponentType type : chunk.archetype().types) {
                String mod = Ids.modOf(type.id());
                if (!type.isDerived && knownMods.contains(mod) && !isLoaded.test(mod))
                    counts.merge(type.id(), (long) chunk.size(), Long::sum);
            }
            if (!chunk.archetype().has(refs.type)) continue;
            long[] handles = (long[]) refs.field(chunk, "prefab");
            for (int row = 0; row < chunk.size(); row++) {
                Named prefab = prefabs.of(new Entity(handles[row]));
                if (prefab != null && !prefab.isDefined) counts.merge(prefab.id(), 1L, Long::sum);
            }
        }
        Map<String, List<String>> byMod = new TreeMap<>();
        counts.forEach((id, count) -> byMod.computeIfAbsent(Ids.modOf(id), mod -> new ArrayList<>())
                .add(id + " on " + Text.count(count, "object")));
        return byMod.entrySet().stream()
                .map(entry -> warning(entry.getKey(), entry.getValue(), isLoaded.test(entry.getKey())))
                .toList();
    }

    private static Problem warning(String mod, List<String> items, boolean isLoaded) {
        String listed = items.stream().limit(MOST_LISTED).collect(joining(", "))
                + (items.size() > MOST_LISTED ? " and " + (items.size() - MOST_LISTED) + " more" : "");
        return Problem.warning(
                        Code.ABSENT_MOD,
                        "the save has data that mod " + Text.quote(mod)
                                + (isLoaded ? " no longer defines" : " is not there to use") + ", which is kept: "
                                + listed)
                .by(mod)
                .withFix("nothing; put the mod back as it was to use that data again");
    }
}
