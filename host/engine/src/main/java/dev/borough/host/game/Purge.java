package dev.borough.host.game;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.Origin;
import dev.borough.api.placeholder.PickAgain;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.host.data.Named;
import dev.borough.host.data.PrefabName;
import dev.borough.host.data.PrefabTable;
import dev.borough.host.ecs.EntityWorld;
import dev.borough.host.ecs.command.Commands;
import dev.borough.host.ecs.storage.Archetype;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Filter;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.problem.Ids;
import dev.borough.host.scene.MapInfo;
import dev.borough.host.scene.MapReader;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes all that a mod has left out of a city that runs without it, and has every section loaded. */
final class Purge {
    private final String mod;
    private final EntityWorld world;
    private final Storage storage;
    private final PrefabTable prefabs;

    Purge(String mod, EntityWorld world, PrefabTable prefabs) {
        this.mod = mod;
        this.world = world;
        this.prefabs = prefabs;
        storage = world.storage;
    }

    private boolean isOfMod(@Nullable Named named) {
        return named != null && Ids.modOf(named.id()).equals(mod);
    }

    /** @param settle has placeholders picked again, and takes what the destroyed owned */
    void run(Runnable settle) {
        MapInfo map = world.get(world.city(), MapInfo.class);
        Named usual = prefabs.requirement(MapReader.USUAL_THEME, PrefabName.Role.THEME);
        while (isOfMod(prefabs.of(map.theme))) {
            Entity parent = requireNonNull(prefabs.of(map.theme)).parent;
            map.theme = parent.isNone() && usual != null ? usual.entity() : parent;
        }
        world.add(world.city(), map);
        world.apply(this::replaceObjects);
        settle.run();
        List<ComponentType> types = storage.registry.types().stream()
                .filter(type -> Ids.modOf(type.id()).equals(mod))
                .toList();
        world.apply(commands -> strip(commands, types));
        settle.run();
        types.forEach(storage.registry::forget);
        for (Named named : prefabs.all()) {
            int location = isOfMod(named) ? storage.slots.locate(named.entity().handle()) : 0;
            if (location != 0) storage.destroy(storage.chunkAt(location), new int[] {Chunk.rowOf(location)}, 1);
        }
        world.clock.mods.remove(mod);
        world.clock.settings.keySet().removeIf(id -> Ids.modOf(id).equals(mod));
        // Its systems' counts stay, so that stable ids are not used again if it ever returns.
        world.clock.authors.forEach((id, author) -> {
            if (Ids.modOf(id).equals(mod)) author.lastRun = author.subscribed = -1;
        });
    }

    /** Where another mod's placeholder picked one of its prefabs, it picks again. */
    private void replaceObjects(Commands commands) {
        Column<PrefabRef> refs = new Column<>(storage, PrefabRef.class);
        Column<Origin> origins = new Column<>(storage, Origin.class);
        for (Chunk chunk :
                Filter.of(storage, List.of(PrefabRef.class), List.of()).chunks()) {
            long[] handles = (long[]) refs.field(chunk, "prefab");
            for (int row = 0; row < chunk.size() && !chunk.archetype().isReserved; row++) {
                if (!isOfMod(prefabs.of(new Entity(handles[row])))) continue;
                Entity object = storage.entity(chunk, row);
                Origin origin = origins.find(object);
                Named placeholder = origin == null ? null : prefabs.of(origin.placeholder);
                if (placeholder != null && placeholder.isDefined) commands.add(object, PickAgain.class);
                else commands.destroy(object);
            }
        }
    }

    /** An entity that is no object, and has no other mod's data, was the mod's own and goes too. */
    private void strip(Commands commands, List<ComponentType> types) {
        ComponentType ref = storage.registry.typeOf(PrefabRef.class);
        for (Chunk chunk : storage.allChunks()) {
            Archetype archetype = chunk.archetype();
            List<ComponentType> held = types.stream().filter(archetype::has).toList();
            boolean isOwn = !archetype.isReserved
                    && !archetype.has(ref)
                    && held.stream().anyMatch(type -> !type.isDerived)
                    && Stream.of(archetype.types)
                            .allMatch(type -> type.isDerived
                                    || held.contains(type)
                                    || Ids.modOf(type.id()).equals(Ids.ENGINE));
            for (int row = 0; row < chunk.size() && !held.isEmpty(); row++) {
                Entity entity = storage.entity(chunk, row);
                if (isOwn) commands.destroy(entity);
                else held.forEach(type -> commands.erase(entity, type));
            }
        }
    }
}
