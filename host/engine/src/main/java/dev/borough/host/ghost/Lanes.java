package dev.borough.host.ghost;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.host.data.Named;
import dev.borough.host.ecs.storage.Archetype;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Gives each ghost a lane in a block of its serializer. A ghost keeps its lane until it goes, or needs another serializer. */
final class Lanes {
    final List<Block> blocks = new ArrayList<>();

    private final GhostCollection collection;
    private final Storage storage;
    private final Column<PrefabRef> refs;
    private final Consumer<Block> reshaped;
    private final Map<GhostCollectionPrefabSerializer, Set<Block>> open = new HashMap<>();

    /** For ghosts of one entity, by archetype and prefab. Empty where those are no ghosts. */
    private final Map<Archetype, Long2ObjectMap<Optional<GhostCollectionPrefabSerializer>>> known = new HashMap<>();

    /** By an entity's slot: its block's id and its lane, and one more. 0 where it has none. */
    private int[] places = new int[0];

    /** @param reshaped is told of each block that gains or loses a ghost */
    Lanes(GhostCollection collection, Consumer<Block> reshaped) {
        this.collection = collection;
        this.reshaped = reshaped;
        storage = collection.storage;
        refs = new Column<>(storage, PrefabRef.class);
    }

    /** Sees to it that each of a chunk's entities is a ghost of its own, if it should be one. */
    void enrol(Chunk chunk, LongSet inFamilies) {
        for (int row = 0; row < chunk.size(); row++) {
            long handle = storage.slots.handle(chunk.indices[row]);
            if (!inFamilies.contains(handle)) enrol(handle, chunk, row);
        }
    }

    void enrol(long handle, Chunk chunk, int row) {
        long prefab = prefabAt(chunk.location(row));
        Long2ObjectMap<Optional<GhostCollectionPrefabSerializer>> byPrefab =
                known.computeIfAbsent(chunk.archetype(), key -> new Long2ObjectOpenHashMap<>());
        if (!byPrefab.containsKey(prefab))
            byPrefab.put(
                    prefab,
                    Optional.of(partOf(handle))
                            .filter(part -> !part.components().isEmpty())
                            .map(part -> collection.of(List.of(part))));
        Optional<GhostCollectionPrefabSerializer> serializer = byPrefab.get(prefab);
        if (serializer.isPresent()) seat(serializer.get(), handle);
        else evict(handle);
    }

    void enrol(LongArrayList family) {
        seat(collection.of(family.longStream().mapToObj(this::partOf).toList()), family.toLongArray());
    }

    private long prefabAt(int location) {
        Columns columns = refs.at(location);
        return columns == null ? 0 : ((long[]) columns.arrays[0])[Chunk.rowOf(location)];
    }

    private Part partOf(long handle) {
        int location = storage.slots.locate(handle);
        Named prefab = collection.prefabs.of(new Entity(prefabAt(location)));
        return new Part(
                prefab == null ? "" : prefab.id(),
                collection.replicatedIn(storage.chunkAt(location).archetype()));
    }

    private void seat(GhostCollectionPrefabSerializer serializer, long... members) {
        if (places.length < storage.slots.size())
            places = Arrays.copyOf(places, storage.slots.size() + storage.slots.size() / 4);
        if (isSeated(serializer, members)) return;
        for (long member : members) evict(member);
        Set<Block> roomy = open.computeIfAbsent(serializer, key -> new LinkedHashSet<>());
        if (roomy.isEmpty()) {
            blocks.add(new Block(blocks.size(), serializer));
            roomy.add(blocks.get(blocks.size() - 1));
        }
        Block block = roomy.iterator().next();
        int lane = Integer.numberOfTrailingZeros(~block.occupied);
        block.occupied |= 1 << lane;
        if (block.occupied == -1) roomy.remove(block);
        boolean isPredicted = classify(serializer, members[0]);
        block.modes[lane] = isPredicted ? Snapshot.PREDICTED : Snapshot.INTERPOLATED;
        if (isPredicted) block.predicted |= 1 << lane;
        for (int part = 0; part < members.length; part++) {
            block.handles[part][lane] = members[part];
            places[(int) members[part]] = block.id * Snapshot.LANES + lane + 1;
        }
        reshaped.accept(block);
    }

    private boolean isSeated(GhostCollectionPrefabSerializer serializer, long[] members) {
        int place = places[(int) members[0]] - 1;
        if (place < 0 || blocks.get(place / Snapshot.LANES).serializer != serializer) return false;
        for (int part = 0; part < members.length; part++) {
            if (blocks.get(place / Snapshot.LANES).handles[part][place % Snapshot.LANES] != members[part]) return false;
        }
        return true;
    }

    private boolean classify(GhostCollectionPrefabSerializer serializer, long root) {
        var classifier = collection.hooks.classifiers.get(serializer.prefab());
        boolean[] predicts = {serializer.fallbackPredictionMode};
        if (classifier != null)
            collection.hooks.call(
                    classifier,
                    code -> predicts[0] = Objects.requireNonNullElse(code.apply(new Entity(root)), predicts[0]));
        return predicts[0];
    }

    /** Frees the lane that an entity's slot has, even if that was for an earlier entity. */
    private void evict(long handle) {
        int place = (int) handle < places.length ? places[(int) handle] - 1 : -1;
        if (place >= 0) vacate(blocks.get(place / Snapshot.LANES), place % Snapshot.LANES);
    }

    void vacate(Block block, int lane) {
        for (long[] part : block.handles) {
            places[(int) part[lane]] = 0;
            part[lane] = 0;
        }
        block.modes[lane] = Snapshot.VACANT;
        block.occupied &= ~(1 << lane);
        block.predicted &= ~(1 << lane);
        requireNonNull(open.get(block.serializer)).add(block);
        reshaped.accept(block);
    }
}
