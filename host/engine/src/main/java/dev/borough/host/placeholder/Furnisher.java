package dev.borough.host.placeholder;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Phase;
import dev.borough.api.placeholder.CreationDefinition;
import dev.borough.api.placeholder.Deleted;
import dev.borough.api.placeholder.MapKey;
import dev.borough.api.placeholder.Node;
import dev.borough.api.placeholder.ObjectDefinition;
import dev.borough.api.placeholder.ObjectRequirementElement;
import dev.borough.api.placeholder.Origin;
import dev.borough.api.placeholder.Owner;
import dev.borough.api.placeholder.PickAgain;
import dev.borough.api.placeholder.Placeholder;
import dev.borough.api.placeholder.PlaceholderObjectElement;
import dev.borough.api.placeholder.Placeholders;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.api.placeholder.SpawnableObjectData;
import dev.borough.api.placeholder.Steps;
import dev.borough.api.placeholder.Strip;
import dev.borough.api.placeholder.SubObjectElement;
import dev.borough.api.placeholder.Transform;
import dev.borough.api.placeholder.Updated;
import dev.borough.host.data.ComponentData;
import dev.borough.host.data.Named;
import dev.borough.host.data.PrefabTable;
import dev.borough.host.ecs.EntityWorld;
import dev.borough.host.ecs.Roll;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.type.Registry;
import dev.borough.host.link.Guard;
import dev.borough.host.link.ModFault;
import dev.borough.host.problem.Problem;
import dev.borough.host.scene.Geography;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The engine's steps for a new city, and the settling that ends every tick and frame. */
public final class Furnisher {
    private static final List<Class<?>> COMPONENTS = List.of(
            Transform.class,
            Owner.class,
            Node.class,
            Strip.class,
            MapKey.class,
            PrefabRef.class,
            Origin.class,
            Placeholder.class,
            PickAgain.class,
            Updated.class,
            Deleted.class,
            CreationDefinition.class,
            ObjectDefinition.class,
            PlaceholderObjectElement.class,
            SpawnableObjectData.class,
            ObjectRequirementElement.class,
            SubObjectElement.class);

    private final EntityWorld world;
    private final Parts parts;
    private final Hooks hooks;
    private final Warnings warnings = new Warnings();
    private final Replacing replacing;
    private final Creating creating;
    private final CleanUp cleanUp;
    private final Runaways runaways;

    /** @param faults is told of each hook that fails, and is to {@link #stop} the mod or to throw */
    public Furnisher(
            EntityWorld world,
            Guard guard,
            PrefabTable prefabs,
            Geography geography,
            @Nullable Watch watch,
            Consumer<ModFault> faults) {
        this.world = world;

        Limits.enforce(world.storage.registry, prefabs);
        parts = new Parts(world, prefabs, geography, watch);
        Owners owners = new Owners(parts);
        runaways = new Runaways(parts);
        hooks = new Hooks(parts, guard, warnings, runaways, faults);
        world.playback.instances.markCopiesOfReserved(CreationDefinition.class, CreationDefinition::of);
        replacing = new Replacing(parts, hooks, owners, warnings);
        creating = new Creating(parts, hooks, warnings);
        cleanUp = new CleanUp(parts, owners);
    }

    public static void declare(Registry registry) {
        COMPONENTS.forEach(registry::declare);
    }

    /** Where a mod registers its hooks. */
    public Placeholders forMod(String mod, Predicate<String> isLoaded, Runnable requireSetUp) {
        return hooks.forMod(mod, isLoaded, requireSetUp);
    }

    /** To be called once all mods have been set up, and the prefabs are complete. */
    public void seal() {
        hooks.seal();
    }

    /** Gives the map's objects, by stable id, their own components when they are made. */
    public void override(Long2ObjectMap<List<ComponentData>> components) {
        creating.overrides.putAll(components);
    }

    public void addSteps(Roll roll) {
        BiConsumer<String, Runnable> add =
                (id, step) -> roll.addStep(id, Phase.LOAD, world.clock.isNewGame ? step : () -> {});
        add.accept(Steps.MAP_OBJECTS, this::createObjects);
        add.accept(Steps.PLACEHOLDERS, replacing::first);
        add.accept(Steps.CREATE_OBJECTS, this::createObjects);
        add.accept(Steps.OWNED_PLACEHOLDERS, this::resolveOwned);
        add.accept(Steps.CLEAN_UP, cleanUp::run);
    }

    /** Leaves no definition, no placeholder and no dangling owner. */
    public void settle() {
        hooks.isFurnishing = false;
        creating.overrides.clear();
        replacing.pickAgain();
        resolveOwned();
        cleanUp.run();
        runaways.reset();
    }

    private void createObjects() {
        while (creating.round()) {
            // Each round's sub-objects, and what its hooks asked for, are the next.
        }
    }

    private void resolveOwned() {
        do {
            createObjects();
        } while (replacing.owned());
    }

    /** Follows the draw of an object's placeholder as it would go now. Empty if none picked it, or if a hook fails. */
    public Optional<Watch> drawAgain(Entity object) {
        Origin origin = parts.origin.find(object);
        Named list = origin == null ? null : parts.prefabs.prefabOf(origin.placeholder);
        if (list == null || !parts.isPlaceholder(list)) return Optional.empty();
        int location = parts.storage.slots.locate(object.handle());
        try {
            return hooks
                    .attempt(List.of(parts.storage.chunkAt(location)), (pass, chunk) -> {
                        Spot spot = new Spot(pass, chunk, parts.transform);
                        spot.moveTo(Chunk.rowOf(location), list, parts.ownerAt(location));
                        Watch watch = new Watch(HexFormat.of().toHexDigits(spot.stableId()), new long[0]);
                        watch.picking(spot, list);
                        PrefabRef ref = parts.prefabRef.find(object);
                        watch.created(spot, ref == null ? null : parts.prefabs.of(ref.prefab));
                        return watch;
                    })
                    .stream()
                    .findFirst();
        } catch (Hook.Failure failure) {
            // A question should stop no mod, but one that hangs would hold the game up each time it is asked.
            if (failure.fault.isTimeout()) hooks.blame(failure);
            return Optional.empty();
        }
    }

    public void stop(String mod) {
        hooks.stop(mod);
    }

    public List<Problem> problems() {
        return warnings.problems();
    }

    public List<String> idleHooks(String mod) {
        return hooks.idle(mod);
    }

    /** A problem for each of a mod's variations that could win nowhere, under any theme. */
    public List<Problem> hopeless(String mod) {
        return Hopeless.of(new Pass(parts, hooks), mod);
    }
}
