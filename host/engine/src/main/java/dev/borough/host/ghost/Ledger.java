package dev.borough.host.ghost;

import static java.util.stream.Collectors.toSet;

import dev.borough.api.ecs.Prefab;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Filter;
import dev.borough.host.ecs.storage.SectionTag;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.ComponentType;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The server's ghosts. It goes by chunks' versions, so ghosts that nothing has written cost it no time. */
public final class Ledger {
    /** One frame in this many is timed, since a clock's reading costs as much as several ghosts. */
    static final int TIMED_EVERY = 16;

    /** What is remembered of a chunk. */
    private static final class Watch {
        final Set<Block> blocks = new LinkedHashSet<>();
        int shuffles = -1;
        int seenIn;
    }

    final GhostCollection collection;

    /** Those whose snapshots are new in this frame. */
    final List<Block> changed = new ArrayList<>();

    int frame;

    private final Storage storage;
    private final Filter entities;
    private final Lanes lanes;
    private final Families families;
    private final Capture capture;
    private final ComponentType prefabRef;
    private final Set<ComponentType> replicated;
    private final Map<Chunk, Watch> watches = new HashMap<>();
    private final List<Block> touched = new ArrayList<>();
    private LongSet inFamilies = new LongOpenHashSet();
    private long since = -1;

    public Ledger(GhostCollection collection) {
        this.collection = collection;
        storage = collection.storage;
        entities = Filter.of(storage, List.of(), List.of(Prefab.class, SectionTag.class));
        lanes = new Lanes(collection, block -> touch(block, true));
        families = new Families(collection);
        capture = new Capture(collection);
        prefabRef = storage.registry.typeOf(PrefabRef.class);
        replicated = collection.rules.values().stream()
                .filter(rule -> rule.stride > 0 || rule.type.offColumn >= 0)
                .map(rule -> rule.type)
                .collect(toSet());
    }

    List<Block> blocks() {
        return lanes.blocks;
    }

    /** Takes in what the last frame did. */
    public void update() {
        frame++;
        touched.clear();
        changed.clear();
        List<Chunk> shuffled = new ArrayList<>();
        for (Chunk chunk : entities.chunks()) look(chunk, shuffled);
        int watched = watches.size();
        watches.values().removeIf(watch -> watch.seenIn != frame && forget(watch));
        if (!shuffled.isEmpty() || watches.size() < watched) enrol(shuffled);
        for (int i = 0; i < touched.size(); i++) {
            Block block = touched.get(i);
            long start = frame % TIMED_EVERY == 0 ? System.nanoTime() : 0;
            if (block.isReshaped) locate(block);
            if (capture.update(block, since)) changed.add(block);
            block.isReshaped = false;
            if (start != 0) block.serializer.profilerMarker.nanos += TIMED_EVERY * (System.nanoTime() - start);
        }
        since = storage.version();
    }

    private void look(Chunk chunk, List<Chunk> shuffled) {
        Watch watch = watches.computeIfAbsent(chunk, key -> new Watch());
        watch.seenIn = frame;
        boolean isWritten = false;
        boolean isShuffled = watch.shuffles != chunk.shuffles();
        ComponentType[] types = chunk.archetype().types;
        for (int i = 0; i < types.length; i++) {
            if (chunk.columns[i].version <= since) continue;
            isWritten |= replicated.contains(types[i]);
            isShuffled |= types[i] == prefabRef || families.isTie(types[i]);
        }
        if (isShuffled) {
            watch.shuffles = chunk.shuffles();
            shuffled.add(chunk);
            forget(watch);
        } else if (isWritten) {
            for (Block block : watch.blocks) touch(block, false);
        }
    }

    private boolean forget(Watch watch) {
        watch.blocks.forEach(block -> touch(block, true));
        watch.blocks.clear();
        return true;
    }

    private void touch(Block block, boolean isReshaped) {
        if (block.touchedIn != frame) touched.add(block);
        block.touchedIn = frame;
        block.isReshaped |= isReshaped;
    }

    private void enrol(List<Chunk> shuffled) {
        LongSet before = inFamilies;
        inFamilies = new LongOpenHashSet();
        for (LongArrayList family : families.find()) {
            inFamilies.addAll(family);
            lanes.enrol(family);
        }
        before.forEach((long handle) -> {
            int location = storage.slots.locate(handle);
            if (location != 0 && !inFamilies.contains(handle))
                lanes.enrol(handle, storage.chunkAt(location), Chunk.rowOf(location));
        });
        shuffled.forEach(chunk -> lanes.enrol(chunk, inFamilies));
    }

    /** Finds a block's rows anew, and frees the lanes of entities that are gone, not loaded, or now prefabs. */
    private void locate(Block block) {
        Watch watch = null;
        for (int lane = 0, last = 0; lane < Snapshot.LANES; lane++) {
            for (int part = 0; part < block.handles.length; part++) {
                int location = storage.slots.locate(block.handles[part][lane]);
                if (Chunk.chunkOf(location) != Chunk.chunkOf(last)) {
                    watch = location == 0 ? null : watches.get(storage.chunkAt(location));
                    if (watch != null) watch.blocks.add(block);
                }
                last = location;
                block.locations[part][lane] = location;
                if (watch == null && block.handles[part][lane] != 0) lanes.vacate(block, lane);
            }
            for (int part = 0; part < block.handles.length && block.handles[0][lane] == 0; part++)
                block.locations[part][lane] = 0;
        }
    }
}
