package dev.borough.host.data;

import dev.borough.host.problem.Ids;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * A prefab, merged and checked. Every id in it is of something that exists.
 *
 * @param probability null where no file gives one
 * @param variations null unless it is a placeholder; each with its weight in this list, or -1
 * @param requirements a group is empty where all its members are of absent mods, and then never holds
 */
public record PrefabData(
        String id,
        String name,
        List<String> tags,
        @Nullable Integer probability,
        @Nullable SortedMap<String, Integer> variations,
        List<List<String>> requirements,
        List<SubObject> subObjects,
        List<ComponentData> components) {
    /** The pick that leaves a site empty. The engine supplies it, with or without the base game. */
    public static final String NOTHING = Ids.BASE + ":nothing";

    /** Its key is empty where none was given. */
    public record SubObject(String prefab, String key, Pose pose) {}
}
