package dev.borough.host.game;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.host.data.Named;
import dev.borough.host.data.PrefabTable;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Evolution;
import dev.borough.host.ecs.type.Field;
import dev.borough.host.ecs.type.Registry;
import dev.borough.host.link.ModFault;
import dev.borough.host.mods.Candidate;
import dev.borough.host.mods.ModState;
import dev.borough.host.mods.Roster;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import dev.borough.host.scene.section.Sections;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Tells the player how the mods differ from those that a save was made with. */
final class SaveChanges {
    private static final int MOST_LISTED = 8;

    /** By id, the highest version of every mod that has run in the city. */
    final Map<String, String> versions;

    /** Those of {@link #versions} that are above the installed ones. */
    final Map<String, String> downgraded;

    private final Roster roster;

    SaveChanges(Map<String, String> versions, Roster roster) {
        this.versions = versions;
        this.roster = roster;
        downgraded = older().collect(toMap(Candidate::id, mod -> requireNonNull(versions.get(mod.id()))));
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

    List<Problem> warnings(Sections sections, PrefabTable prefabs) {
        return Stream.concat(downgrades(), leftovers(sections, prefabs)).toList();
    }

    private Stream<Candidate> older() {
        return roster.loaded().stream().filter(mod -> mod.isOlderThan(versions.getOrDefault(mod.id(), "")));
    }

    private Stream<Problem> downgrades() {
        return older().map(mod -> Problem.warning(
                        Code.OLDER_MOD,
                        "the save was made with " + mod.id() + " " + versions.get(mod.id()) + ", and " + mod.version()
                                + " is installed. What it does not know is kept")
                .by(mod.id())
                .withFix("update " + mod.id()));
    }

    /** What the city holds for mods that are not running, or that no longer define it. */
    private Stream<Problem> leftovers(Sections sections, PrefabTable prefabs) {
        Registry registry = sections.storage.registry;
        Predicate<ComponentType> isLeft =
                type -> !type.isDerived && !registry.isDeclared(type) && versions.containsKey(Ids.modOf(type.id()));
        boolean lacksPrefabs = prefabs.all().stream().anyMatch(named -> !named.isDefined);
        if (!lacksPrefabs && registry.types().stream().noneMatch(isLeft)) return Stream.empty();

        Map<String, Long> counts = new TreeMap<>();
        ComponentType ref = registry.typeOf(PrefabRef.class);
        int field = ref.schema.fields().stream().map(Field::name).toList().indexOf("prefab");
        sections.eachRun((types, columns, rows) -> {
            for (int i = 0; i < types.length; i++) {
                if (isLeft.test(types[i])) counts.merge(types[i].id(), (long) rows, Long::sum);
                for (int row = 0; lacksPrefabs && types[i] == ref && row < rows; row++) {
                    Named prefab = prefabs.of(new Entity(((long[]) columns[i].arrays[field])[row]));
                    if (prefab != null && !prefab.isDefined) counts.merge(prefab.id(), 1L, Long::sum);
                }
            }
        });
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
                        + " back to use that data again"
                        + (isLoaded ? "" : ", or drop it with borough run SAVE --purge " + mod + " --out FILE"));
    }
}
