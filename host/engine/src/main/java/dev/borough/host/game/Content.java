package dev.borough.host.game;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ghost.Ghost;
import dev.borough.api.ghost.GhostOwner;
import dev.borough.api.save.RenamedFrom;
import dev.borough.host.data.Catalog;
import dev.borough.host.data.MergedData;
import dev.borough.host.data.PrefabName;
import dev.borough.host.ecs.EntityWorld;
import dev.borough.host.ecs.type.Registry;
import dev.borough.host.ecs.type.Schema;
import dev.borough.host.ecs.type.Shape;
import dev.borough.host.link.Guard;
import dev.borough.host.mods.Candidate;
import dev.borough.host.mods.ModState;
import dev.borough.host.mods.Plugins;
import dev.borough.host.mods.Roster;
import dev.borough.host.placeholder.Furnisher;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Place;
import dev.borough.host.problem.Problem;
import dev.borough.host.scene.MapReader;
import dev.borough.host.scene.section.Sections;
import java.lang.annotation.AnnotationFormatError;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The components and merged data of the mods that stand. Reading them runs no mod's code. */
final class Content {
    final Registry registry;
    final MergedData data;

    /** Without code's edits. */
    final Catalog catalog;

    private final Map<Class<?>, String> owners = new LinkedHashMap<>();

    /** @throws Rejection if a mod's components or data are at fault */
    Content(Roster roster, Plugins plugins, List<Schema> saved) {
        registry = EntityWorld.newRegistry(saved);
        registry.reserve(registry.declare(PrefabName.class));
        Furnisher.declare(registry);
        MapReader.declare(registry);
        Sections.declare(registry);
        Stream.of(Ghost.class, GhostOwner.class).forEach(registry::declare);
        BaseGame.COMPONENTS.forEach(registry::declare);
        roster.loaded().forEach(mod -> declare(mod, plugins));
        data = new MergedData(
                roster.loaded().stream().map(roster::dataOf).toList(), registry, roster.choices.winners());
        catalog = data.catalog();
        reject(ModState.REFUSED, catalog.problems());
        registry.keepUndeclared();
    }

    private void declare(Candidate mod, Plugins plugins) {
        Map<String, Class<?>> classes = new TreeMap<>();
        Map<String, Schema> schemas = new TreeMap<>();
        List<Problem> errors = new ArrayList<>();
        for (String name : mod.checked().components()) {
            try {
                Class<?> type = plugins.classOf(mod, name);
                Schema schema = Shape.of(mod.id(), type);
                Class<?> twin = classes.put(schema.id(), type);
                if (twin != null)
                    throw new IllegalArgumentException(
                            twin.getName() + " and " + name + " are both the component " + schema.id());
                if (!Ids.modOf(schema.id()).equals(mod.id()) || registry.find(schema.id()) != null)
                    throw new IllegalArgumentException("the component " + name + " takes an id of another mod");
                schemas.put(schema.id(), schema);
            } catch (RuntimeException | LinkageError | AnnotationFormatError e) {
                String message = e instanceof IllegalArgumentException
                        ? e.getMessage()
                        : "the component " + name + " cannot be loaded: " + e;
                errors.add(
                        Problem.error(Code.BAD_COMPONENT, String.valueOf(message))
                                .by(mod.id())
                                .at(Place.of(mod.fileName() + "/" + name.replace('.', '/') + ".class"))
                                .withFix(
                                        "make it a public class with its own name, whose public fields are primitives, enums, String or Entity"));
            }
        }
        reject(ModState.REFUSED, errors);
        // A class whose name the save has comes before one that only had that name once.
        classes.entrySet().stream()
                .sorted(Comparator.comparing(entry -> entry.getValue().isAnnotationPresent(RenamedFrom.class)))
                .forEach(entry -> {
                    registry.declare(entry.getValue(), requireNonNull(schemas.get(entry.getKey())));
                    owners.put(entry.getValue(), mod.id());
                });
    }

    private static void reject(ModState state, List<Problem> problems) {
        List<Problem> errors = problems.stream().filter(Problem::isError).toList();
        if (!errors.isEmpty()) throw new Rejection(state, errors);
    }

    /** @throws Rejection if a mod's edits are at fault */
    Catalog edited() {
        Catalog edited = data.isEdited() ? data.catalog() : catalog;
        reject(ModState.FAILED, edited.problems());
        return edited;
    }

    /** Runs the constructors of the mods' components. */
    void readDefaults(Guard guard) {
        owners.forEach(
                (type, mod) -> guard.run(mod, "in the component " + type.getName(), () -> registry.readDefaults(type)));
    }
}
