package dev.borough.host.ghost;

import dev.borough.api.ghost.Ghosts;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.ColumnIndex;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.Consumer;

/** Brings blocks' snapshots up to date from storage. Only components that have been written are looked at. */
final class Capture {
    private final Storage storage;
    private final GhostHooks hooks;

    private final IntArrayList blob = new IntArrayList();

    private final int[] low = new int[Snapshot.LANES];
    private final int[] high = new int[Snapshot.LANES];

    /** Where quantized numbers go. If they are news, it becomes the snapshot's column. */
    private int[] spare = new int[Snapshot.LANES];

    // The part in hand: its lanes' locations, and its Block.runEnds.
    private int[] at = low;
    private int runEnds;

    private Snapshot old = new Snapshot(0, 0);
    private Snapshot draft = old;

    Capture(GhostCollection collection) {
        storage = collection.storage;
        hooks = collection.hooks;
    }

    /** Returns whether the snapshot is a new one. */
    boolean update(Block block) {
        old = block.snapshot;
        draft = old;
        if (block.isReshaped) identify(block);
        for (Slot slot : block.serializer.slots) {
            if ((block.written & slot.rule().bit) != 0) take(block, slot);
        }
        block.snapshot = draft;
        return draft != old;
    }

    private void identify(Block block) {
        put(0, block.modes);
        for (int part = 0; part < block.handles.length; part++) {
            for (int lane = 0; lane < Snapshot.LANES; lane++) split(storage.stableId(block.handles[part][lane]), lane);
            put(GhostCollectionPrefabSerializer.idColumn(part), low);
            put(GhostCollectionPrefabSerializer.idColumn(part) + 1, high);
        }
    }

    private void split(long value, int lane) {
        low[lane] = (int) value;
        high[lane] = (int) (value >> Integer.SIZE);
    }

    private void take(Block block, Slot slot) {
        ComponentRule rule = slot.rule();
        at = block.locations[slot.part()];
        runEnds = block.runEnds[slot.part()];
        if (slot.state() >= 0) states(slot);
        if (rule.isBlob) {
            blobs(slot, block.serializer.maxBufferSnapshotSize);
            return;
        }
        for (int i = 0; i < rule.fields.size(); i++) {
            FieldRule field = rule.fields.get(i);
            if (field.quantization() > 0 && !field.isWide()) quantized(rule.index, field, slot.columnOf(i));
            else numbers(rule.index, field, slot.columnOf(i));
        }
        GhostHooks.Hook<Consumer<Ghosts.Chunk>> hook = block.serializer.customPreSerializer;
        if (hook != null && hook.component() == rule.type && slot.part() == 0 && draft != old) preSerialize(hook, slot);
    }

    /** The mod is given a draft of its own, so that nothing it keeps can change a snapshot. */
    private void preSerialize(GhostHooks.Hook<Consumer<Ghosts.Chunk>> hook, Slot slot) {
        Snapshot own = draft.draft();
        if (!hooks.call(hook, change -> change.accept(slot.viewOf(own)))) return;
        for (int column = slot.first(); column < slot.end(); column++)
            draft.numbers[column] = Arrays.equals(own.numbers[column], old.numbers[column])
                    ? old.numbers[column]
                    : own.numbers[column].clone();
        if (draft.isSameAs(old)) draft = old;
    }

    /** Most of what moves comes this way, which reads, compares and keeps in one pass. */
    private void quantized(ColumnIndex index, FieldRule field, int column) {
        int[] was = old.numbers[column];
        int[] now = spare;
        int[] locations = at;
        double quantization = field.quantization();
        int differences = 0;
        for (int ends = runEnds, lane = 0; ends != 0; ends &= ends - 1) {
            int last = Integer.numberOfTrailingZeros(ends);
            Columns columns = index.at(locations[last]);
            float[] floats = columns == null ? null : (float[]) columns.arrays[field.column()];
            for (; lane <= last; lane++) {
                int value = floats == null ? 0 : FieldRule.quantize(floats[Chunk.rowOf(locations[lane])], quantization);
                now[lane] = value;
                differences |= value ^ was[lane];
            }
        }
        if (differences == 0) return;
        changing().numbers[column] = now;
        spare = new int[Snapshot.LANES];
    }

    private void numbers(ColumnIndex index, FieldRule field, int column) {
        for (int lane = 0; lane < Snapshot.LANES; lane++) {
            Columns columns = index.at(at[lane]);
            split(
                    columns == null ? 0 : field.get(columns.arrays[field.column()], Chunk.rowOf(at[lane]), storage),
                    lane);
        }
        put(column, low);
        if (field.isWide()) put(column + 1, high);
    }

    private void states(Slot slot) {
        ComponentType type = slot.rule().type;
        int off = type.isDerived ? Snapshot.ABSENT : Snapshot.OFF;
        for (int lane = 0; lane < Snapshot.LANES; lane++) {
            Columns columns = slot.rule().index.at(at[lane]);
            low[lane] = columns == null
                    ? Snapshot.ABSENT
                    : type.offColumn >= 0 && type.offFlags(columns)[Chunk.rowOf(at[lane])] != 0 ? off : Snapshot.ON;
        }
        put(slot.state(), low);
    }

    private void blobs(Slot slot, int elementSize) {
        int[][] was = old.blobs[slot.first()];
        int[][] now = was;
        for (int lane = 0; lane < Snapshot.LANES; lane++) {
            Columns columns = slot.rule().index.at(at[lane]);
            blob.clear();
            blob.ensureCapacity(was[lane].length + elementSize);
            if (columns != null) slot.rule().pack(columns, Chunk.rowOf(at[lane]), storage, blob);
            if (Arrays.equals(was[lane], 0, was[lane].length, blob.elements(), 0, blob.size())) continue;
            if (now == was) now = was.clone();
            now[lane] = blob.toIntArray();
        }
        if (now != was) changing().blobs[slot.first()] = now;
    }

    private void put(int column, int[] values) {
        if (!Arrays.equals(values, old.numbers[column])) changing().numbers[column] = values.clone();
    }

    private Snapshot changing() {
        if (draft == old) draft = old.draft();
        return draft;
    }
}
