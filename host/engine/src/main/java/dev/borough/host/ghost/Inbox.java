package dev.borough.host.ghost;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.Entity;
import dev.borough.host.ecs.storage.Slots;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A guest's side: it decodes the host's packets, in whatever order they come, and says which it has. Nothing in one is trusted. */
public final class Inbox {
    /** Far more than a host that hears any receipt at all leaves unacknowledged. */
    private static final int MOST_HISTORY = 1024;

    private static final int MOST_BLOCKS = Slots.MOST_ENTITIES;

    public final Mirror mirror;

    private final GhostCollection collection;
    private final Delta delta;
    private final Long2ObjectMap<GhostCollectionPrefabSerializer> serializers = new Long2ObjectOpenHashMap<>();
    private final Map<Integer, Copy> copies = new HashMap<>();
    private final Set<Copy> news = new LinkedHashSet<>();
    private final NavigableSet<Integer> taken = new TreeSet<>();
    private int reliable;
    private @Nullable Header newest;

    public Inbox(GhostCollection collection, Entity city, int player) {
        this.collection = collection;
        delta = new Delta(collection.hooks);
        mirror = new Mirror(collection, city, player);
    }

    /** Null until a packet has come. */
    public @Nullable Header newest() {
        return newest;
    }

    /** Takes an announcement, and returns this machine's own serializer for it, whose hash should be the host's. */
    public GhostCollectionPrefabSerializer learn(List<Part> parts) {
        BitReader.require(!parts.isEmpty()
                && parts.size() <= GhostCollection.MOST_PARTS
                && parts.stream().allMatch(part -> collection.rules.keySet().containsAll(part.components())));
        GhostCollectionPrefabSerializer own = collection.of(parts);
        serializers.put(own.typeHash, own);
        reliable++;
        return own;
    }

    /** @throws IllegalArgumentException if it is malformed */
    public void receive(byte[] packet, boolean isReliable) {
        BitReader in = new BitReader(packet);
        Header header = Header.read(in);
        BitReader.require(header.sequence() >= 0 && header.frame() >= 0);
        if (newest == null || header.frame() > newest.frame()) newest = header;
        boolean isWhole = true;
        for (int id = -1, step; (step = in.signed()) != 0; ) {
            id += step;
            BitReader.require(id >= 0 && id <= MOST_BLOCKS);
            isWhole &= readBlock(id, header, in);
        }
        if (isReliable) {
            BitReader.require(isWhole);
            reliable++;
        } else if (isWhole) {
            taken.add(header.sequence());
            taken.headSet(taken.last() - Receipt.WINDOW, true).clear();
        }
    }

    /** Returns false if the packet is so late that its baseline has been let go. The block is then read, and dropped. */
    private boolean readBlock(int id, Header header, BitReader in) {
        int age = in.number(header.frame());
        int gap = age == 0 ? 0 : in.number(header.frame() - age);
        Copy copy = age > 0 ? copies.get(id) : copyOf(id, Snapshot.join(in.whole(), in.whole()));
        BitReader.require(copy != null);
        Snapshot nothing = requireNonNull(copy).serializer.nothing;
        Snapshot last = age == 0 ? nothing : copy.history.get(header.frame() - age);
        Snapshot older = age == 0 ? nothing : copy.history.get(header.frame() - age - gap);
        if (last == null || older == null || copy.history.size() > MOST_HISTORY) {
            delta.skip(copy.serializer, in);
            return false;
        }
        copy.history.put(header.frame(), delta.read(copy.serializer, new Delta.Baseline(last, age, older, gap), in));
        if (age > 0) copy.history.headMap(header.frame() - age - gap, false).clear();
        if (copy.history.lastKey() == header.frame()) {
            copy.tick = header.tick();
            news.add(copy);
        }
        return true;
    }

    private Copy copyOf(int id, long typeHash) {
        GhostCollectionPrefabSerializer serializer = serializers.get(typeHash);
        BitReader.require(serializer != null);
        Copy copy = copies.computeIfAbsent(id, key -> new Copy(serializer));
        BitReader.require(copy.serializer == serializer);
        return copy;
    }

    /** Once in each of the guest's frames: brings the world up to date, or a step nearer to it. */
    public void apply() {
        mirror.show(news);
        news.clear();
    }

    public byte[] receipt(float x, float z) {
        int last = taken.isEmpty() ? -1 : taken.last();
        BitSet bits = new BitSet();
        taken.forEach(sequence -> bits.set(last - sequence));
        return new Receipt(last, bits, reliable, newest == null ? -1 : newest.frame(), x, z).toBytes();
    }
}
