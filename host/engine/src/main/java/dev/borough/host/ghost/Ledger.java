package dev.borough.host.ghost;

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
import it.unimi.dsi.fastutil.objects.ObjectLinkedOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The host's ghosts. It goes by chunks' versions, so ghosts that nothing has written cost it no time. */
public final class Ledger {
    /** One frame in this many is timed, since a clock's reading costs as much as several ghosts. */
    static final int TIMED_EVERY = 16;

    /** What is remembered of a chunk. */
    private static final class Watch {
        final Set<Block> blocks = new ObjectLinkedOpenHashSet<>();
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
    private final Map<ComponentType, Long> bits = new HashMap<>();
    private final Map<Chunk, Watch> watches = new HashMap<>();
    private final List<Block> touched = new ArrayList<>();
    private LongSet inFamilies = new LongOpenHashSet();
    private long since = -1;

    public Ledger(GhostCollection collection) {
        this.collection = collection;
        storage = collection.storage;
        entities = Filter.of(storage, List.of(), List.of(Prefab.class, SectionTag.class));
        lanes = new Lanes(collection, this::reshape);
        families = new Families(collection);
        capture = new Capture(collection);
        prefabRef = storage.registry.typeOf(PrefabRef.class);
        collection.rules.values().stream()
                .filter(rule -> rule.stride > 0 || rule.type.offColumn >= 0)
                .forEach(rule -> bits.put(rule.type, rule.bit));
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
            if (capture.update(block)) changed.add(block);
            block.written = 0;
            block.isReshaped = false;
            if (start != 0) block.serializer.profilerMarker.nanos += TIMED_EVERY * (System.nanoTime() - start);
        }
        since = storage.version();
    }

    private void look(Chunk chunk, List<Chunk> shuffled) {
        Watch watch = watches.computeIfAbsent(chunk, key -> new Watch());
        watch.seenIn = frame;
        long written = 0;
        boolean isShuffled = watch.shuffles != chunk.shuffles();
        ComponentType[] types = chunk.archetype().types;
        for (int i = 0; i < types.length; i++) {
            if (chunk.columns[i].version <= since) continue;
            written |= bits.getOrDefault(types[i], 0L);
            isShuffled |= types[i] == prefabRef || families.isTie(types[i]);
        }
        if (isShuffled) {
            watch.shuffles = chunk.shuffles();
            shuffled.add(chunk);
            forget(watch);
        } else if (written != 0) {
            for (Block block : watch.blocks) touch(block, written);
        }
    }

    private boolean forget(Watch watch) {
        watch.blocks.forEach(this::reshape);
        watch.blocks.clear();
        return true;
    }

    private void touch(Block block, long written) {
        if (block.written == 0) touched.add(block);
        block.written |= written;
    }

    private void reshape(Block block) {
        touch(block, -1);
        block.isReshaped = true;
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
        Arrays.setAll(block.runEnds, part -> runEnds(block.locations[part]));
    }

    private static int runEnds(int[] locations) {
        int ends = 1 << (Snapshot.LANES - 1);
        for (int lane = 0; lane < Snapshot.LANES - 1; lane++) {
            if (Chunk.chunkOf(locations[lane] ^ locations[lane + 1]) != 0) ends |= 1 << lane;
        }
        return ends;
    }
}
