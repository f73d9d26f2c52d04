package dev.borough.host.data;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Prefab;
import dev.borough.api.placeholder.ObjectRequirementElement;
import dev.borough.api.placeholder.PlaceholderObjectElement;
import dev.borough.api.placeholder.SpawnableObjectData;
import dev.borough.api.placeholder.SubObjectElement;
import dev.borough.host.ecs.EntityWorld;
import dev.borough.host.ecs.command.Commands;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Filter;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Mix;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;

/**
 * Brings a world's prefab entities in line with the catalog. In a loaded city they are there already: each keeps its
 * handle, so objects still point at it, and is rebuilt only if its data has changed. Those of absent mods stay as they are.
 */
final class PrefabEntities {
    private final EntityWorld world;
    private final Column<PrefabName> names;
    private final Long2ObjectOpenHashMap<Entity> byStableId = new Long2ObjectOpenHashMap<>();

    PrefabEntities(EntityWorld world) {
        this.world = world;
        names = new Column<>(world.storage, PrefabName.class);
        findAll();
    }

    static long prefabId(String id) {
        return Mix.of("prefab " + id);
    }

    static long requirementId(String id) {
        return Mix.of("requirement " + id);
    }

    /** Hands saved prefabs or themes to their new ids, unless the save has those too. Returns what it did, in words. */
    List<String> follow(Map<String, String> renames, ToLongFunction<String> stableId) {
        List<String> done = new ArrayList<>();
        renames.forEach((old, id) -> {
            if (follow(stableId.applyAsLong(old), stableId.applyAsLong(id))) done.add(id + " was " + old);
        });
        return done;
    }

    private boolean follow(long old, long stableId) {
        if (!byStableId.containsKey(old) || byStableId.containsKey(stableId)) return false;
        Entity entity = byStableId.remove(old);
        int location = world.storage.require(entity, "rename");
        world.storage.chunkAt(location).stableIds[Chunk.rowOf(location)] = stableId;
        byStableId.put(stableId, entity);
        return true;
    }

    /** Gives an entity to each that has none. It holds nothing until it is {@linkplain #write written}. */
    void create(Catalog catalog) {
        LongStream defined = LongStream.concat(
                catalog.requirements().stream().mapToLong(requirement -> requirementId(requirement.id())),
                catalog.prefabs().stream().mapToLong(prefab -> prefabId(prefab.id())));
        world.apply(commands -> defined.filter(id -> !byStableId.containsKey(id))
                .forEach(id -> commands.createAs(id, Prefab.class, PrefabName.class)));
        findAll();
    }

    /** The entity with a stable id, made if there is none. */
    Entity at(long stableId) {
        if (!byStableId.containsKey(stableId))
            byStableId.put(
                    stableId, world.edit(commands -> commands.createAs(stableId, Prefab.class, PrefabName.class)));
        return byStableId.get(stableId);
    }

    void write(Catalog catalog) {
        world.apply(commands -> {
            catalog.requirements()
                    .forEach(requirement ->
                            rename(commands, requirement(requirement.id()), nameOf(requirement), requirement));
            catalog.prefabs().forEach(prefab -> write(commands, prefab));
        });
    }

    /** By stable id, what the entities were named when they were last written. */
    Map<Long, PrefabName> saved() {
        Map<Long, PrefabName> saved = new TreeMap<>();
        byStableId
                .long2ObjectEntrySet()
                .forEach(entry -> saved.put(entry.getLongKey(), requireNonNull(names.find(entry.getValue()))));
        return saved;
    }

    private void findAll() {
        for (Chunk chunk :
                Filter.of(world.storage, List.of(PrefabName.class), List.of()).chunks()) {
            for (int row = 0; row < chunk.size(); row++)
                byStableId.put(chunk.stableIds[row], world.storage.entity(chunk, row));
        }
    }

    private Entity prefab(String id) {
        return byStableId.get(prefabId(id));
    }

    private Entity requirement(String id) {
        return byStableId.get(requirementId(id));
    }

    /** Names the entity, and says whether its data differs from what it was made from. */
    private boolean rename(Commands commands, Entity entity, PrefabName name, Object data) {
        name.fingerprint = Mix.of(data.toString());
        if (requireNonNull(names.find(entity)).fingerprint == name.fingerprint) return false;
        commands.add(entity, name);
        return true;
    }

    PrefabName nameOf(Catalog.Requirement requirement) {
        PrefabName name = new PrefabName();
        name.id = requirement.id();
        name.name = requirement.name();
        name.role = requirement.isTheme() ? PrefabName.Role.THEME : PrefabName.Role.CONDITION;
        String parent = requirement.parent();
        if (parent != null) name.parent = requirement(parent);
        return name;
    }

    static PrefabName nameOf(PrefabData data) {
        PrefabName name = new PrefabName();
        name.id = data.id();
        name.name = data.name();
        name.tags = String.join(" ", data.tags());
        return name;
    }

    private void write(Commands commands, PrefabData data) {
        Entity entity = prefab(data.id());
        if (!rename(commands, entity, nameOf(data), data)) return;

        Storage storage = world.storage;
        for (ComponentType old :
                storage.chunkAt(storage.require(entity, "rebuild")).archetype().types) {
            if (old != names.type && old != storage.registry.typeOf(Prefab.class)) commands.remove(entity, old);
        }
        if (data.probability() != null) {
            SpawnableObjectData spawnable = new SpawnableObjectData();
            spawnable.probability = data.probability();
            commands.add(entity, spawnable);
        }
        if (data.variations() != null) writeVariations(commands, entity, data.variations());
        for (int group = 0; group < data.requirements().size(); group++) {
            writeGroup(commands, entity, group, data.requirements().get(group));
        }
        data.subObjects().forEach(subObject -> commands.append(entity, element(subObject)));
        for (ComponentData component : data.components()) {
            commands.add(entity, component.type(), component.over(component.type().defaults, 0, this::prefab), 0, true);
        }
    }

    private void writeVariations(Commands commands, Entity entity, Map<String, Integer> variations) {
        commands.add(entity, PlaceholderObjectElement.class);
        variations.forEach((id, probability) -> {
            PlaceholderObjectElement element = new PlaceholderObjectElement();
            element.prefab = prefab(id);
            element.probability = probability;
            commands.append(entity, element);
        });
    }

    private void writeGroup(Commands commands, Entity entity, int group, List<String> members) {
        for (Entity member : members.isEmpty()
                ? List.of(Entity.NONE)
                : members.stream().map(this::requirement).toList()) {
            ObjectRequirementElement element = new ObjectRequirementElement();
            element.group = group;
            element.requirement = member;
            commands.append(entity, element);
        }
    }

    private SubObjectElement element(PrefabData.SubObject subObject) {
        SubObjectElement element = new SubObjectElement();
        Pose pose = subObject.pose();
        element.prefab = prefab(subObject.prefab());
        element.key = subObject.key();
        element.x = pose.x();
        element.y = pose.y();
        element.z = pose.z();
        element.yaw = pose.yaw();
        element.pitch = pose.pitch();
        element.roll = pose.roll();
        return element;
    }
}
