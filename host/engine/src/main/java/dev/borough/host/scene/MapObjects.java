package dev.borough.host.scene;

import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.MapKey;
import dev.borough.api.placeholder.Owner;
import dev.borough.host.data.ComponentData;
import dev.borough.host.data.Named;
import dev.borough.host.data.Pose;
import dev.borough.host.ecs.type.Mix;
import dev.borough.host.ecs.type.Registry;
import dev.borough.host.json.Json;
import dev.borough.host.problem.Text;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a map's {@code objects}, one at a time, and then links them to their owners. */
final class MapObjects {
    static final int MOST_OWNERS = 64;
    private static final String LIST = "objects";
    private static final Set<String> KEYS =
            Set.of("key", "prefab", "position", "yaw", "pitch", "roll", "owner", "nodes", "components");

    /** @param key empty if it has none */
    private record Owned(Entity entity, String key, Json owner) {}

    final Long2ObjectMap<List<ComponentData>> components = new Long2ObjectOpenHashMap<>();

    private final Placing placing;
    private final Registry registry;
    private final Map<String, Entity> byKey = new HashMap<>();
    private final List<Owned> owned = new ArrayList<>();
    private final Long2IntOpenHashMap twins = new Long2IntOpenHashMap();

    MapObjects(Placing placing, Registry registry) {
        this.placing = placing;
        this.registry = registry;
    }

    void read(Json object) {
        Named prefab = placing.prefab(object.only(KEYS).require("prefab"));
        Json key = object.get("key");
        Pose pose = Pose.read(object);
        List<float[]> nodes = object.get("nodes").items().stream()
                .map(node -> Pose.point(node, 3))
                .toList();
        long stableId = key.isPresent() ? placing.claim(LIST, key) : identity(object, prefab, pose, nodes);
        readComponents(object.get("components"), stableId);
        Entity entity = Entity.NONE;
        if (prefab != null && placing.admit(object, 1)) {
            boolean isPlaced = Stream.of("position", "yaw", "pitch", "roll")
                    .anyMatch(name -> object.get(name).isPresent());
            entity = placing.place(stableId, prefab, isPlaced ? pose : null);
            for (float[] node : nodes) placing.addNode(entity, node[0], node[1], node[2]);
            if (key.isText()) placing.commands.add(entity, MapKey.of(key.text("")));
        }
        if (key.isText()) byKey.put(key.text(""), entity);
        if (object.get("owner").isPresent()) owned.add(new Owned(entity, key.text(""), object.get("owner")));
    }

    private long identity(Json object, @Nullable Named prefab, Pose pose, List<float[]> nodes) {
        long identity = Mix.of(
                pose.identity(prefab == null ? 0 : prefab.stableId),
                Mix.of(object.get("owner").text("")));
        for (float[] node : nodes) identity = Mix.ofFloats(identity, node);
        return Mix.of(identity, twins.addTo(identity, 1));
    }

    private void readComponents(Json given, long stableId) {
        if (!given.isPresent()) return;
        List<ComponentData> read = ComponentData.readAll(
                given,
                registry,
                (value, id) -> false,
                value -> Optional.ofNullable(placing.prefab(value)).map(Named::id));
        components.put(stableId, read);
    }

    /** An owner may come later in the file than what it owns. */
    void link() {
        Map<String, Json> ownerOf = new HashMap<>();
        for (Owned object : owned) {
            String key = object.owner.text("");
            Entity owner = byKey.get(key);
            if (owner == null && object.owner.isText() && !object.owner.source.isHopeless()) {
                object.owner.error(
                        "no object has the key " + object.owner,
                        Text.suggest(key, byKey.keySet(), "give the owner that key"));
            }
            if (owner == null || owner.isNone() || object.entity.isNone()) continue;
            placing.commands.add(object.entity, Owner.of(owner));
            if (!object.key.isEmpty()) ownerOf.put(object.key, object.owner);
        }
        Map<String, Integer> depths = new HashMap<>();
        owned.forEach(object -> measure(object.key, ownerOf, depths));
    }

    /** Finds how many owners are above a key, reporting a cycle or too long a chain once. */
    private static void measure(String start, Map<String, Json> ownerOf, Map<String, Integer> depths) {
        Map<String, Json> path = new LinkedHashMap<>();
        String key = start;
        for (Json owner; !depths.containsKey(key) && (owner = ownerOf.get(key)) != null; key = owner.text("")) {
            if (path.put(key, owner) == null) continue;
            String repeated = key;
            List<String> loop = path.keySet().stream()
                    .dropWhile(step -> !step.equals(repeated))
                    .limit(MOST_OWNERS)
                    .map(Text::quote)
                    .toList();
            owner.error(
                    "objects own each other in a cycle: " + String.join(" > ", loop) + " > " + loop.get(0),
                    "remove one of these owners");
            break;
        }
        int depth = depths.getOrDefault(key, 0) + path.size();
        for (Map.Entry<String, Json> step : path.entrySet()) {
            if (depth == MOST_OWNERS + 1) {
                step.getValue()
                        .error(
                                Text.quote(step.getKey()) + " has more than " + MOST_OWNERS + " owners above it",
                                "shorten the chain");
            }
            depths.put(step.getKey(), depth--);
        }
    }
}
