package dev.borough.host.placeholder;

import dev.borough.api.placeholder.CreationDefinition;
import dev.borough.api.placeholder.Node;
import dev.borough.api.placeholder.Origin;
import dev.borough.host.data.ComponentData;
import dev.borough.host.data.Named;
import dev.borough.host.ecs.storage.Archetype;
import dev.borough.host.ecs.storage.Archetypes;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Filter;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Rows;
import dev.borough.host.ecs.type.Schema;
import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns definitions into objects. The entity stays the same, so references to a definition are good for its object. */
final class Creating {
    /** The rows of one chunk that become one prefab, and all have an owner or all lack one. */
    private record Group(Named prefab, boolean isOwned, boolean hasSubObjects, IntArrayList rows) {}

    /** What becomes of one chunk. Its columns are by the chunk's rows. */
    private final class Plan {
        final Chunk chunk;
        final Draft draft;
        final SubObjects subObjects;
        final Int2ObjectLinkedOpenHashMap<Group> groups = new Int2ObjectLinkedOpenHashMap<>();
        final IntArrayList dropped = new IntArrayList();
        final Columns origins;

        /** The chunk's own, until a hook asks for one. */
        @Nullable
        Columns poses;

        Plan(Pass pass, Chunk chunk) {
            this.chunk = chunk;
            draft = new Draft(pass, chunk);
            subObjects = new SubObjects(parts, hooks.engineCommands);
            origins = parts.origin.type.newColumns(chunk.size());
            poses = draft.poses;
        }

        void keepPose(int row) {
            if (poses == null) return;
            if (poses == draft.poses) poses = poses.copyOf(chunk.size());
            parts.pose.binding.store(poses.arrays, row, draft.pose());
        }
    }

    /** The {@code components} that the map gave its objects, by stable id. */
    final Long2ObjectMap<List<ComponentData>> overrides = new Long2ObjectOpenHashMap<>();

    private final Parts parts;
    private final Hooks hooks;
    private final Warnings warnings;
    private final Filter areas;
    private final Filter definitions;

    Creating(Parts parts, Hooks hooks, Warnings warnings) {
        this.parts = parts;
        this.hooks = hooks;
        this.warnings = warnings;
        areas = parts.living(List.of(CreationDefinition.class, Node.class));
        definitions = parts.living(List.of(CreationDefinition.class));
    }

    /**
     * Creates one round of objects, whose sub-objects are the next. Areas have a round before the rest, so that hooks find
     * them. Returns whether there were any definitions.
     */
    boolean round() {
        if (definitions.isEmpty()) return false;
        hooks.decide((areas.isEmpty() ? definitions : areas).chunks(), this::decide)
                .forEach(this::apply);
        hooks.play();
        return true;
    }

    private Plan decide(Pass pass, Chunk chunk) {
        Plan plan = new Plan(pass, chunk);
        Draft draft = plan.draft;
        Origin origin = new Origin();
        long[] owners = (long[]) parts.definition.field(chunk, "owner");
        for (int row = 0; row < chunk.size(); row++) {
            Named prefab = draft.decide(row);
            if (prefab == null) {
                plan.dropped.add(row);
                continue;
            }
            boolean isOwned = owners[row] != 0;
            int key = 2 * prefab.index + (isOwned ? 1 : 0);
            Group group = plan.groups.get(key);
            if (group == null) {
                group = new Group(prefab, isOwned, parts.subObject.has(prefab.entity()), new IntArrayList());
                plan.groups.put(key, group);
            }
            group.rows.add(row);
            origin.placeholder = draft.definition.placeholder;
            origin.randomSeed = draft.definition.randomSeed;
            origin.flags = draft.definition.flags;
            parts.origin.binding.store(plan.origins.arrays, row, origin);
            if (draft.hasPose) plan.keepPose(row);
            if (group.hasSubObjects) plan.subObjects.record(draft, prefab);
            if (!overrides.isEmpty()) override(draft, prefab);
        }
        return plan;
    }

    private void override(Draft draft, Named prefab) {
        int location = parts.storage.slots.locate(prefab.entity().handle());
        for (ComponentData data : overrides.getOrDefault(draft.spot.stableId(), List.of())) {
            Columns inherited = parts.storage.chunkAt(location).find(data.type());
            Columns value = data.over(
                    inherited == null ? data.type().defaults : inherited,
                    inherited == null ? 0 : Chunk.rowOf(location),
                    id -> parts.prefabs.requirePrefab(id).entity());
            hooks.engineCommands.add(draft.entity(), data.type(), value, 0, true);
        }
    }

    private void apply(Plan plan) {
        warnings.addEmpty(plan.draft.picker.empty);
        plan.subObjects.circular.forEach(warnings::addCircular);
        plan.subObjects.nowhere.forEach(warnings::addNowhere);
        for (Group group : plan.groups.values()) apply(plan, group);
        parts.storage.release(plan.chunk, plan.dropped.elements(), plan.dropped.size());
        parts.storage.close(plan.chunk, Storage.ALL_ROWS, plan.chunk.size());
    }

    private void apply(Plan plan, Group group) {
        Chunk source = plan.chunk;
        int location = parts.storage.slots.locate(group.prefab.entity().handle());
        Chunk prefab = parts.storage.chunkAt(location);
        List<ComponentType> inherited = new ArrayList<>();
        for (ComponentType type : prefab.archetype().types) {
            if (ComponentData.isContent(type)
                    && !type.schema.is(Schema.Trait.PREFAB_ONLY)
                    && !source.archetype().has(type)) inherited.add(type);
        }
        Columns poses = plan.poses;
        Batches batches = new Batches(group.rows, (rows, done, target, targets, count) -> {
            for (ComponentType type : inherited)
                prefab.get(type).fill(Chunk.rowOf(location), target.get(type), targets[0], count);
            Arrays.fill(
                    (long[]) parts.prefabRef.field(target, "prefab"),
                    targets[0],
                    targets[0] + count,
                    group.prefab.entity().handle());
            plan.origins.move(rows, target.get(parts.origin.type), targets, count);
            if (poses != null) poses.move(rows, target.get(parts.transform.type), targets, count);
            if (group.isOwned)
                Rows.move(
                        parts.definition.field(source, "owner"),
                        rows,
                        parts.owner.field(target, "entity"),
                        targets,
                        count);
        });
        parts.storage.copyOut(
                source, group.rows.elements(), group.rows.size(), archetype(plan, group, inherited), batches);
    }

    private Archetype archetype(Plan plan, Group group, List<ComponentType> inherited) {
        Archetypes all = parts.storage.archetypes;
        List<ComponentType> types = new ArrayList<>(List.of(plan.chunk.archetype().types));
        types.removeAll(List.of(parts.definition.type, parts.pose.type, parts.placeholder.type));
        types.addAll(List.of(parts.prefabRef.type, parts.origin.type, parts.updated.type));
        types.addAll(inherited);
        if (plan.poses != null) types.add(parts.transform.type);
        if (group.isOwned) types.add(parts.owner.type);
        return all.of(types);
    }
}
