package dev.borough.host.placeholder;

import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.CreationDefinition;
import dev.borough.api.placeholder.ObjectDefinition;
import dev.borough.api.placeholder.Origin;
import dev.borough.api.placeholder.Owner;
import dev.borough.api.placeholder.Placeholder;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.api.placeholder.SubObjectElement;
import dev.borough.host.data.Named;
import dev.borough.host.data.Nesting;
import dev.borough.host.data.Pose;
import dev.borough.host.ecs.command.Commands;
import dev.borough.host.ecs.type.Mix;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Records the definitions and placeholders that new objects bring with them. */
final class SubObjects {
    private record Part(Named prefab, boolean isPlaceholder, long identity, Pose pose) {}

    /** The prefabs that turned up inside themselves, which only code can bring about. */
    final Set<Named> circular = new HashSet<>();

    /** The prefabs of objects that stand at no finite place. */
    final Set<Named> nowhere = new HashSet<>();

    private final Parts parts;
    private final Commands commands;
    private final Map<Named, List<Part>> byPrefab = new HashMap<>();

    SubObjects(Parts parts, Commands commands) {
        this.parts = parts;
        this.commands = commands;
    }

    void record(Draft draft, Named prefab) {
        if (isInsideItself(draft.definition, prefab)) {
            circular.add(prefab);
            return;
        }
        ObjectDefinition at =
                draft.isPlaced() ? draft.pose() : ObjectDefinition.at(draft.spot.x(), draft.spot.y(), draft.spot.z());
        Basis basis = new Basis(new Pose(at.x, at.y, at.z, at.yaw, at.pitch, at.roll));
        Entity owner = draft.entity();
        int flags = draft.definition.flags | CreationDefinition.SUB_OBJECT;
        for (Part part : byPrefab.computeIfAbsent(prefab, this::partsOf)) {
            long stableId = Mix.of(draft.spot.stableId(), part.identity);
            Pose pose = basis.toWorld(part.pose);
            if (!Limits.isFinite(pose.toDefinition())) {
                nowhere.add(prefab);
            } else if (part.isPlaceholder) {
                Origin origin = new Origin();
                origin.flags = flags;
                commands.createAs(
                        stableId,
                        Placeholder.class,
                        PrefabRef.of(part.prefab.entity()),
                        pose.toTransform(),
                        Owner.of(owner),
                        origin);
            } else {
                CreationDefinition definition = CreationDefinition.of(part.prefab.entity());
                definition.owner = owner;
                definition.flags = flags;
                definition.source = CreationDefinition.Source.SUB_OBJECT;
                commands.createAs(stableId, definition, pose.toDefinition());
            }
        }
    }

    private List<Part> partsOf(Named prefab) {
        List<Part> all = new ArrayList<>();
        Long2IntOpenHashMap twins = new Long2IntOpenHashMap();
        for (SubObjectElement element : parts.subObject.list(prefab.entity())) {
            Named inner = parts.prefabs.prefabOf(element.prefab);
            if (inner == null || !inner.isDefined) continue;
            Pose pose = poseOf(element);
            long identity =
                    element.key == null || element.key.isEmpty() ? pose.identity(inner.stableId) : Mix.of(element.key);
            all.add(new Part(inner, parts.isPlaceholder(inner), Mix.of(identity, twins.addTo(identity, 1)), pose));
        }
        return all;
    }

    static Pose poseOf(SubObjectElement element) {
        return new Pose(element.x, element.y, element.z, element.yaw, element.pitch, element.roll);
    }

    private boolean isInsideItself(CreationDefinition definition, Named prefab) {
        Entity outer = definition.owner;
        int flags = definition.flags;
        for (int depth = 0; (flags & CreationDefinition.SUB_OBJECT) != 0; depth++) {
            PrefabRef ref = parts.prefabRef.find(outer);
            Origin origin = parts.origin.find(outer);
            if (ref == null || origin == null) return false;
            if (ref.prefab.equals(prefab.entity()) || depth > Nesting.MOST_DEPTH) return true;
            flags = origin.flags;
            outer = new Entity(parts.ownerAt(parts.storage.slots.locate(outer.handle())));
        }
        return false;
    }
}
