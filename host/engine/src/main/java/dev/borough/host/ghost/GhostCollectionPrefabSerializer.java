package dev.borough.host.ghost;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ghost.Ghost;
import dev.borough.api.ghost.GhostComponent;
import dev.borough.api.ghost.Ghosts;
import dev.borough.host.ecs.type.Mix;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How the ghosts of one prefab are sent. Objects that have gained or lost replicated components have one of their own. */
public final class GhostCollectionPrefabSerializer {
    /** What a serializer's ghosts have cost, for all guests together. */
    public static final class Marker {
        public long ghosts;
        public long bits;
        public long nanos;
    }

    /** An entity that is no object is a singleton, a player or the like, which all want at once. */
    private static final int OF_NO_OBJECT = 100;

    /** The root first. */
    public final List<Part> parts;

    /** The same on every machine that sends these parts alike. */
    public final long typeHash;

    // Its slice of the collection's table: the root's components, and then those of the other parts.
    public final int firstComponent;
    public final int numComponents;
    public final int numChildComponents;

    /** The numbers of one ghost, which is how many columns a snapshot has. */
    public final int snapshotSize;

    /** One for each column and each buffer. */
    public final int changeMaskBits;

    /** How many of the columns are states: on, off, or not sent. */
    public final int enableableBits;

    public final int numBuffers;

    /** The numbers of the largest element of a buffer. */
    public final int maxBufferSnapshotSize;

    public final int baseImportance;
    public final boolean staticOptimization;
    public final boolean ownerPredicted;

    /** The column of the owner's number, or -1. */
    public final int predictionOwnerOffset;

    /** Whether a ghost is predicted by all where no classifier has decided. */
    public final boolean fallbackPredictionMode;

    public final boolean partialComponents;
    public final boolean partialSendToOwner;
    public final boolean isGhostGroup;
    public final Marker profilerMarker = new Marker();

    final GhostHooks.@Nullable Hook<Ghosts.Serializer> customSerializer;
    final GhostHooks.@Nullable Hook<Consumer<Ghosts.Chunk>> customPreSerializer;
    final Slot[] slots;

    private final @Nullable Slot transform;

    /** What a guest has before it has anything. */
    final Snapshot nothing;

    /** Adds its slice to the table. */
    GhostCollectionPrefabSerializer(
            List<Part> parts,
            @Nullable Ghost data,
            Map<String, ComponentRule> rules,
            List<Slot> table,
            GhostHooks hooks) {
        this.parts = parts;
        firstComponent = table.size();
        int columns = idColumn(parts.size());
        int buffers = 0;
        for (int part = 0; part < parts.size(); part++) {
            for (String id : parts.get(part).components()) {
                ComponentRule rule = requireNonNull(rules.get(id), id);
                int state = rule.hasState() ? columns++ : -1;
                table.add(new Slot(rule, part, state, rule.isBlob ? buffers++ : columns));
                if (!rule.isBlob) columns += rule.stride;
            }
        }
        numComponents = table.size() - firstComponent;
        numChildComponents = numComponents - parts.get(0).components().size();
        slots = table.subList(firstComponent, firstComponent + numComponents).toArray(Slot[]::new);
        snapshotSize = columns;
        numBuffers = buffers;
        changeMaskBits = columns + buffers;
        enableableBits =
                (int) Stream.of(slots).filter(slot -> slot.state() >= 0).count();
        maxBufferSnapshotSize = Stream.of(slots)
                .filter(slot -> slot.rule().isBlob)
                .mapToInt(slot -> slot.rule().stride)
                .max()
                .orElse(0);
        nothing = new Snapshot(snapshotSize, numBuffers);

        baseImportance = data == null ? OF_NO_OBJECT : Math.max(1, data.importance);
        staticOptimization = data == null || data.staticOptimization;
        ownerPredicted = data == null || data.ownerPredicted;
        fallbackPredictionMode = data != null && data.predicted;
        isGhostGroup = data != null && data.group;
        predictionOwnerOffset = slotOf("borough:ghost_owner").map(Slot::first).orElse(-1);
        transform = slotOf("borough:transform").orElse(null);
        partialComponents = Stream.of(slots).anyMatch(slot -> slot.rule().mode != GhostComponent.Mode.ANY);
        partialSendToOwner = Stream.of(slots).anyMatch(slot -> slot.rule().recipient != GhostComponent.Recipient.ALL);
        customSerializer = ifHeld(hooks.serializers.get(prefab()));
        customPreSerializer = ifHeld(hooks.preSerializers.get(prefab()));
        typeHash = Mix.of(String.join("\n", describe()));
    }

    /** The first of the two with a part's stable id. */
    static int idColumn(int part) {
        return 1 + 2 * part;
    }

    /** The root's, or empty. */
    public String prefab() {
        return parts.get(0).prefab();
    }

    /** One of the root's. */
    Optional<Slot> slotOf(String component) {
        return Stream.of(slots)
                .limit(numComponents - numChildComponents)
                .filter(slot -> slot.rule().type.id().equals(component))
                .findFirst();
    }

    private <T> GhostHooks.@Nullable Hook<T> ifHeld(GhostHooks.@Nullable Hook<T> hook) {
        return hook != null && slotOf(hook.component().id()).isPresent() ? hook : null;
    }

    /** All that the hash covers, a line for each thing. */
    public List<String> describe() {
        List<String> lines = new ArrayList<>(
                List.of("prefabs " + parts.stream().map(Part::prefab).toList()));
        for (Slot slot : slots)
            lines.add((slot.part() == 0 ? "" : "child " + slot.part() + " ") + slot.rule().type + " " + slot.rule());
        if (ownerPredicted) lines.add("ownerPredicted");
        if (customSerializer != null)
            lines.add("a serializer of mod " + customSerializer.mod() + " for " + customSerializer.component());
        return lines;
    }

    /** How far the root in one lane stands from a point: 0 if it stands nowhere. */
    float distance(Snapshot snapshot, int lane, float x, float z) {
        if (transform == null) return 0;
        double east = transform.real("x", snapshot, lane) - x;
        double north = transform.real("z", snapshot, lane) - z;
        return (float) Math.sqrt(east * east + north * north);
    }

    private boolean isOwner(Snapshot snapshot, int lane, int player) {
        return predictionOwnerOffset >= 0 && snapshot.numbers[predictionOwnerOffset][lane] == player;
    }

    /** A bit for each lane that a player predicts. */
    int predictedBy(Snapshot snapshot, int player) {
        int lanes = 0;
        for (int lane = 0; lane < Snapshot.LANES; lane++) {
            if (snapshot.numbers[0][lane] == Snapshot.PREDICTED || (ownerPredicted && isOwner(snapshot, lane, player)))
                lanes |= 1 << lane;
        }
        return lanes;
    }

    /** What one player may see of a snapshot, in which they predict some lanes. */
    Snapshot viewFor(Snapshot snapshot, int player, int predicted) {
        if (!partialComponents && !partialSendToOwner) return snapshot;
        Snapshot view = snapshot.draft();
        for (Slot slot : slots) {
            if (slot.state() < 0) continue;
            int shown = slot.rule().goesTo(false, false) ? -1 : 0;
            for (int lane = 0; lane < Snapshot.LANES && (predicted != 0 || predictionOwnerOffset >= 0); lane++)
                shown = slot.rule().goesTo(isOwner(snapshot, lane, player), (predicted >> lane & 1) != 0)
                        ? shown | 1 << lane
                        : shown & ~(1 << lane);
            if (shown != -1) hide(view, slot, shown);
        }
        return view;
    }

    private static void hide(Snapshot view, Slot slot, int shown) {
        view.numbers[slot.state()] = masked(view.numbers[slot.state()], shown);
        for (int column = slot.first(); column < slot.end(); column++)
            view.numbers[column] = masked(view.numbers[column], shown);
        if (!slot.rule().isBlob) return;
        int[][] blobs = view.blobs[slot.first()];
        view.blobs[slot.first()] = IntStream.range(0, Snapshot.LANES)
                .mapToObj(lane -> (shown >> lane & 1) != 0 ? blobs[lane] : Snapshot.EMPTY)
                .toArray(int[][]::new);
    }

    private static int[] masked(int[] values, int shown) {
        return shown == 0
                ? Snapshot.ZEROS
                : IntStream.range(0, Snapshot.LANES)
                        .map(lane -> values[lane] & -(shown >> lane & 1))
                        .toArray();
    }
}
