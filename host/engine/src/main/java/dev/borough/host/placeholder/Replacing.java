package dev.borough.host.placeholder;

import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.CreationDefinition;
import dev.borough.api.placeholder.Origin;
import dev.borough.api.placeholder.PickAgain;
import dev.borough.api.placeholder.Placeholder;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.api.placeholder.Updated;
import dev.borough.host.data.Named;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Filter;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Rows;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Replaces placeholders, and objects that are to be picked again, with definitions that keep their identity. */
final class Replacing {
    /** In place of an owner's handle: the row is not decided in this round. */
    private static final long WAITS = -1;

    /** Says which owner a row's replacement gets: a handle, 0 for none, or {@link #WAITS}. */
    private interface Turn {
        long owner(Chunk chunk, int row);
    }

    /** What becomes of one chunk's rows. */
    private final class Plan {
        final Chunk chunk;
        final IntArrayList leaving;
        final IntArrayList replaced;

        /** One for each replaced row. */
        final Columns definitions;

        final Picker picker;

        Plan(Chunk chunk, Picker picker) {
            this.chunk = chunk;
            this.picker = picker;
            leaving = new IntArrayList(chunk.size());
            replaced = new IntArrayList(chunk.size());
            definitions = parts.definition.type.newColumns(chunk.size());
        }
    }

    private final Parts parts;
    private final Hooks hooks;
    private final Owners owners;
    private final Warnings warnings;
    private final Succession succession;
    private final Filter placeholders;
    private final Filter again;

    Replacing(Parts parts, Hooks hooks, Owners owners, Warnings warnings) {
        this.parts = parts;
        this.hooks = hooks;
        this.owners = owners;
        this.warnings = warnings;
        succession = new Succession(parts);
        placeholders = parts.living(List.of(Placeholder.class, PrefabRef.class));
        again = parts.living(List.of(PickAgain.class, PrefabRef.class, Origin.class), Placeholder.class);
    }

    /** A new city's first pass. Under an object a placeholder waits; under placeholders it goes to the top-most. */
    void first() {
        if (placeholders.isEmpty()) return;
        owners.survey();
        Set<Entity> awaited = new LinkedHashSet<>();
        List<Chunk> chunks = placeholders.chunks();
        for (Chunk chunk : chunks) {
            for (int row = 0; chunk.archetype().has(parts.owner.type) && row < chunk.size(); row++) {
                if (topMost(chunk, row) == WAITS && owners.top(chunk, row) > 0)
                    awaited.add(entityAt(owners.top(chunk, row)));
            }
        }
        replace(chunks, this::topMost);
        parts.world.apply(commands -> awaited.forEach(owner -> commands.add(owner, Updated.class)));
    }

    private long topMost(Chunk chunk, int row) {
        int top = owners.top(chunk, row);
        if (top == 0) return 0;
        return top != Owners.GONE && parts.placeholder.at(top) != null
                ? entityAt(top).handle()
                : WAITS;
    }

    private Entity entityAt(int location) {
        return parts.storage.entity(parts.storage.chunkAt(location), Chunk.rowOf(location));
    }

    /** One round of the owned pass: the placeholders whose owner is no placeholder. Returns whether there were any. */
    boolean owned() {
        if (placeholders.isEmpty()) return false;
        boolean progressed = replace(placeholders.chunks(), (chunk, row) -> {
            Entity owner = new Entity(directOwner(chunk, row));
            return parts.placeholder.has(owner) && parts.isLiving(owner) ? WAITS : owner.handle();
        });
        // Placeholders that a mod made own each other would wait for ever.
        return progressed || replace(placeholders.chunks(), this::directOwner);
    }

    private long directOwner(Chunk chunk, int row) {
        return parts.ownerAt(chunk.location(row));
    }

    void pickAgain() {
        if (again.isEmpty()) return;
        replace(again.chunks(), this::directOwner);
        for (Chunk chunk : again.chunks()) parts.tag(chunk, Storage.ALL_ROWS, chunk.size(), parts.pickAgain, false);
    }

    private boolean replace(List<Chunk> chunks, Turn turn) {
        List<Plan> plans = hooks.decide(chunks, (pass, chunk) -> decide(pass, chunk, turn));
        boolean hasHeirs = succession.isNeeded();
        parts.storage.slots.reserve(
                plans.stream().mapToInt(plan -> plan.replaced.size()).sum());
        plans.forEach(plan -> createDefinitions(plan, hasHeirs));
        succession.handOver();
        for (Plan plan : plans) {
            warnings.addEmpty(plan.picker.empty);
            parts.tag(plan.chunk, plan.leaving.elements(), plan.leaving.size(), parts.deleted, true);
        }
        return plans.stream().anyMatch(plan -> !plan.leaving.isEmpty());
    }

    private Plan decide(Pass pass, Chunk chunk, Turn turn) {
        Spot spot = new Spot(pass, chunk, parts.transform);
        Plan plan = new Plan(chunk, new Picker(spot));
        boolean isObject = !chunk.archetype().has(parts.placeholder.type);
        long[] current = (long[]) parts.prefabRef.field(chunk, "prefab");
        long[] lists = isObject ? (long[]) parts.origin.field(chunk, "placeholder") : current;
        int[] flags = chunk.archetype().has(parts.origin.type) ? (int[]) parts.origin.field(chunk, "flags") : null;
        CreationDefinition definition = new CreationDefinition();
        definition.source = CreationDefinition.Source.PLACEHOLDER;
        Named list = null;
        for (int row = 0; row < chunk.size(); row++) {
            long owner = turn.owner(chunk, row);
            if (list == null || list.entity().handle() != lists[row])
                list = parts.prefabs.prefabOf(new Entity(lists[row]));
            if (owner == WAITS || (isObject && (list == null || !list.isDefined))) continue;
            Named pick = null;
            if (list != null && (owner == 0 || parts.isLiving(new Entity(owner)))) {
                spot.moveTo(row, list, directOwner(chunk, row));
                pick = plan.picker.pick(list);
            }
            if (isObject && pick != null && pick.entity().handle() == current[row]) continue;
            plan.leaving.add(row);
            if (pick == null || list == null) continue;
            definition.prefab = pick.entity();
            definition.placeholder = list.entity();
            definition.owner = owner == 0 ? Entity.NONE : new Entity(owner);
            definition.flags =
                    CreationDefinition.PERMANENT | CreationDefinition.NATIVE | (flags == null ? 0 : flags[row]);
            definition.randomSeed = spot.freshSeed();
            parts.definition.binding.store(plan.definitions.arrays, plan.replaced.size(), definition);
            plan.replaced.add(row);
        }
        return plan;
    }

    private void createDefinitions(Plan plan, boolean hasHeirs) {
        if (plan.replaced.isEmpty()) return;
        Chunk source = plan.chunk;
        List<ComponentType> copied = Stream.of(parts.node.type, parts.strip.type, parts.key.type)
                .filter(source.archetype()::has)
                .toList();
        Columns transforms = source.find(parts.transform.type);
        List<ComponentType> types = new ArrayList<>(copied);
        types.addAll(List.of(parts.definition.type, parts.updated.type));
        if (transforms != null) types.add(parts.pose.type);
        boolean isWhole = plan.replaced.size() == source.size();
        Batches batches = new Batches(plan.replaced, (rows, done, target, targets, count) -> {
            plan.definitions.move(done, target.get(parts.definition.type), targets[0], count);
            if (transforms != null && isWhole) transforms.move(done, target.get(parts.pose.type), targets[0], count);
            else if (transforms != null) transforms.move(rows, target.get(parts.pose.type), targets, count);
            Rows.move(source.stableIds, rows, target.stableIds, targets, count);
            for (ComponentType type : copied) {
                for (int i = 0; i < count; i++) source.get(type).fill(rows[i], target.get(type), targets[i], 1);
            }
            if (hasHeirs) succession.note(source, rows, target, targets, count);
        });
        parts.storage.create(parts.storage.archetypes.of(types), plan.replaced.size(), batches);
    }
}
