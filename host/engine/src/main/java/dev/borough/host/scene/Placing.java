package dev.borough.host.scene;

import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.CreationDefinition;
import dev.borough.api.placeholder.Node;
import dev.borough.api.placeholder.Placeholder;
import dev.borough.api.placeholder.PlaceholderObjectElement;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.host.data.Named;
import dev.borough.host.data.Pose;
import dev.borough.host.data.PrefabTable;
import dev.borough.host.ecs.access.Extent;
import dev.borough.host.ecs.command.Commands;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Mix;
import dev.borough.host.json.Json;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Text;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import org.jspecify.annotations.Nullable;

/** Records a map's objects: a placeholder as it is, and any other as a definition, so that hooks see it made. */
final class Placing {
    static final int MOST_OBJECTS = 10_000_000;

    final Commands commands;
    final PrefabTable prefabs;

    private final Column<PlaceholderObjectElement> variations;
    private final CreationDefinition definition = new CreationDefinition();
    private final Long2IntOpenHashMap keyLines = new Long2IntOpenHashMap();
    final Extent extent = new Extent();
    private long count;

    Placing(Storage storage, Commands commands, PrefabTable prefabs) {
        this.commands = commands;
        this.prefabs = prefabs;
        variations = new Column<>(storage, PlaceholderObjectElement.class);
        definition.flags = CreationDefinition.PERMANENT | CreationDefinition.NATIVE;
        definition.source = CreationDefinition.Source.MAP;
    }

    /** Null, with an error in the source, if the value names no prefab. */
    @Nullable
    Named prefab(Json reference) {
        return prefab(prefabs, reference);
    }

    static @Nullable Named prefab(PrefabTable prefabs, Json reference) {
        String id = reference.id();
        Named prefab = prefabs.prefab(id);
        if (prefab == null && reference.isText()) {
            String mod = Ids.modOf(id);
            String otherwise = mod.isEmpty()
                    ? "write it as <mod id>:<name>"
                    : "check the id, and that the mod " + Text.quote(mod) + " is installed and loads";
            reference.error("unknown prefab " + Text.quote(id), Text.suggest(id, prefabs.prefabIds(), otherwise));
        }
        return prefab;
    }

    /** The identity that a key stands for. A key may be used once in each of the map's lists. */
    long claim(String list, Json key) {
        long identity = identity(list, key.text(""));
        if (!key.isText()) return identity;
        int first = keyLines.putIfAbsent(identity, key.line());
        if (first != 0) key.error("the key " + key + " is already used on line " + first, "give each its own key");
        return identity;
    }

    static long identity(String list, String key) {
        return Mix.of(Mix.of(list), Mix.of(key));
    }

    /** Counts objects that are about to be placed, and says whether they are within the limit. */
    boolean admit(Json cause, long more) {
        if (count <= MOST_OBJECTS && count + more > MOST_OBJECTS) {
            cause.error("the map has more than " + Text.count(MOST_OBJECTS, "object"), "make it smaller");
        }
        count += more;
        return count <= MOST_OBJECTS;
    }

    Entity place(long stableId, Named prefab, @Nullable Pose pose) {
        if (pose != null) extent.include(pose.x(), pose.z());
        if (variations.has(prefab.entity())) {
            PrefabRef ref = PrefabRef.of(prefab.entity());
            return pose == null
                    ? commands.createAs(stableId, Placeholder.class, ref)
                    : commands.createAs(stableId, Placeholder.class, ref, pose.toTransform());
        }
        definition.prefab = prefab.entity();
        return pose == null
                ? commands.createAs(stableId, definition)
                : commands.createAs(stableId, definition, pose.toDefinition());
    }

    void addNode(Entity entity, float x, float y, float z) {
        extent.include(x, z);
        commands.append(entity, Node.at(x, y, z));
    }
}
