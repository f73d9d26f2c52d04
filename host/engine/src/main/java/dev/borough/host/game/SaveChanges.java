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
import dev.borough.host.ecs.type.Evolution;
import dev.borough.host.link.ModFault;
import dev.borough.host.mods.ModState;
import dev.borough.host.mods.Roster;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Tells the player how the mods differ from those that a save was made with. */
final class SaveChanges {
    private static final int MOST_LISTED = 8;

    /** By id, the last version of every mod that has run in the city. */
    final Map<String, String> versions;

    private final Roster roster;

    SaveChanges(Map<String, String> versions, Roster roster) {
        this.versions = versions;
        this.roster = roster;
    }

    /** @throws Rejection if a mod cannot read its data, which then stays as it is */
    void restoring(Runnable restore) {
        try {
            restore.run();
        } catch (Evolution.Unreadable e) {
            if (!roster.isLoaded(e.mod))
                throw Problem.error(Code.BAD_SAVE, String.valueOf(e.getMessage()))
                        .withFix("update Borough")
                        .toException();
            throw rejection(new ModFault(e.mod, "to load its data", String.valueOf(e.getMessage())));
        } catch (ModFault fault) {
            throw rejection(fault);
        }
    }

    private Rejection rejection(ModFault fault) {
        String saved = (fault.mod() + " " + versions.getOrDefault(fault.mod(), "")).strip();
        return new Rejection(
                ModState.FAILED,
                List.of(roster.problemOf(fault)
                        .withFix("install " + saved
                                + ", which made the save, or a version that can read it. Its data is kept as it is")));
    }

    List<Problem> warnings(Storage storage, PrefabTable prefabs) {
        return Stream.concat(downgrades(), leftovers(storage, prefabs)).toList();
    }

    private Stream<Problem> downgrades() {
        return roster.loaded().stream()
                .filter(mod -> mod.isOlderThan(versions.getOrDefault(mod.id(), "")))
                .map(mod -> Problem.warning(
                                Code.OLDER_MOD,
                                "the save was made with " + mod.id() + " " + versions.get(mod.id()) + ", and "
                                        + mod.version() + " is installed. What it does not know is kept")
                        .by(mod.id())
                        .withFix("update " + mod.id()));
    }

    /** What the city holds for mods that are not running, or that no longer define it. */
    private Stream<Problem> leftovers(Storage storage, PrefabTable prefabs) {
        Map<String, Long> counts = new TreeMap<>();
        Column<PrefabRef> refs = new Column<>(storage, PrefabRef.class);
        boolean lacksPrefabs = prefabs.all().stream().anyMatch(named -> !named.isDefined);
        for (Chunk chunk : Filter.of(storage, List.of(), List.of(Prefab.class)).chunks()) {
            for (ComponentType type : chunk.archetype().types) {
                if (!type.isDerived && !storage.registry.isDeclared(type) && versions.containsKey(Ids.modOf(type.id())))
                    counts.merge(type.id(), (long) chunk.size(), Long::sum);
            }
            if (!lacksPrefabs || !chunk.archetype().has(refs.type)) continue;
            long[] handles = (long[]) refs.field(chunk, "prefab");
            for (int row = 0; row < chunk.size(); row++) {
                Named prefab = prefabs.of(new Entity(handles[row]));
                if (prefab != null && !prefab.isDefined) counts.merge(prefab.id(), 1L, Long::sum);
            }
        }
        Map<String, List<String>> byMod = new TreeMap<>();
        counts.forEach((id, count) -> byMod.computeIfAbsent(Ids.modOf(id), mod -> new ArrayList<>())
                .add(id + " on " + Text.count(count, "object")));
        return byMod.entrySet().stream().map(entry -> kept(entry.getKey(), entry.getValue()));
    }

    private Problem kept(String mod, List<String> items) {
        String listed = items.stream().limit(MOST_LISTED).collect(joining(", "))
                + (items.size() > MOST_LISTED ? " and " + (items.size() - MOST_LISTED) + " more" : "");
        boolean isLoaded = roster.isLoaded(mod);
        return Problem.warning(
                        Code.ABSENT_MOD,
                        "the save has data that mod " + Text.quote(mod)
                                + (isLoaded ? " no longer defines" : " is not there to use") + ", which is kept: "
                                + listed)
                .by(mod)
                .withFix("nothing; put " + (mod + " " + versions.getOrDefault(mod, "")).strip()
                        + " back to use that data again" + (isLoaded ? "" : ", or drop it with run --purge " + mod));
    }
}
