package dev.borough.host.ghost;

import dev.borough.api.ghost.Ghosts;
import dev.borough.api.placeholder.Transform;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.ColumnIndex;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Brings blocks' snapshots up to date from storage. Only components that have been written are looked at. */
final class Capture {
    private final Storage storage;
    private final GhostHooks hooks;
    private final Column<Transform> transforms;
    private final int[] low = new int[Snapshot.LANES];
    private final int[] high = new int[Snapshot.LANES];
    private final IntArrayList blob = new IntArrayList();

    // The block's locations as runs of lanes in one chunk: where each ends, and its columns, which are null where the
    // lanes are vacant.
    private final int[] runEnds = new int[Snapshot.LANES];
    private final @Nullable Columns[] runColumns = new Columns[Snapshot.LANES];
    private int runs;

    private final Map<ComponentType, ColumnIndex> indexes = new HashMap<>();
    private Snapshot old = new Snapshot(0, 0);
    private Snapshot draft = old;

    Capture(GhostCollection collection) {
        storage = collection.storage;
        hooks = collection.hooks;
        transforms = new Column<>(storage, Transform.class);
    }

    /** Returns whether the snapshot is a new one. */
    boolean update(Block block, long since) {
        old = block.snapshot;
        draft = old;
        if (block.isReshaped) identify(block);
        int part = -1;
        for (Slot slot : block.serializer.slots) {
            int[] at = block.locations[slot.part()];
            if (slot.part() != part) findRuns(at);
            part = slot.part();
            if (resolve(slot, at, since) || block.isReshaped) take(block, slot, at);
        }
        if (draft == old) return false;
        block.snapshot = draft;
        int location = block.occupied == 0 ? 0 : block.locations[0][Integer.numberOfTrailingZeros(block.occupied)];
        Columns place = transforms.at(location);
        Transform at = place == null ? null : transforms.binding.get(place, Chunk.rowOf(location));
        block.x = at == null ? Float.NaN : at.x;
        block.z = at == null ? 0 : at.z;
        return true;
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

    private void findRuns(int[] at) {
        runs = 0;
        for (int lane = 1; lane < Snapshot.LANES; lane++) {
            if (Chunk.chunkOf(at[lane] ^ at[lane - 1]) != 0) runEnds[runs++] = lane;
        }
        runEnds[runs++] = Snapshot.LANES;
    }

    /** Finds each run's columns, and returns whether any has been written. */
    private boolean resolve(Slot slot, int[] at, long since) {
        ColumnIndex index = indexes.computeIfAbsent(slot.rule().type, storage::index);
        boolean isWritten = false;
        for (int run = 0; run < runs; run++) {
            Columns columns = index.at(at[runEnds[run] - 1]);
            runColumns[run] = columns;
            isWritten |= columns != null && columns.version > since;
        }
        return isWritten;
    }

    private void take(Block block, Slot slot, int[] at) {
        ComponentRule rule = slot.rule();
        if (slot.state() >= 0) states(slot, at);
        if (rule.isBlob) {
            blobs(slot, at, block.serializer.maxBufferSnapshotSize);
            return;
        }
        int column = slot.first();
        for (int i = 0; i < rule.fields.size(); i++) {
            FieldRule field = rule.fields.get(i);
            numbers(field, at);
            put(column++, low);
            if (field.isWide()) put(column++, high);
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

    private void numbers(FieldRule field, int[] at) {
        int[] out = low;
        int quantization = field.quantization();
        for (int run = 0, lane = 0; run < runs; run++) {
            int end = runEnds[run];
            Columns columns = runColumns[run];
            Object array = columns == null ? null : columns.arrays[field.column()];
            if (quantization > 0 && array instanceof float[] floats) {
                for (; lane < end; lane++) out[lane] = FieldRule.quantize(floats[Chunk.rowOf(at[lane])], quantization);
            }
            for (; lane < end; lane++)
                split(array == null ? 0 : field.get(array, Chunk.rowOf(at[lane]), storage), lane);
        }
    }

    private void states(Slot slot, int[] at) {
        ComponentType type = slot.rule().type;
        int off = type.isDerived ? Snapshot.ABSENT : Snapshot.OFF;
        for (int run = 0, lane = 0; run < runs; run++) {
            Columns columns = runColumns[run];
            for (; lane < runEnds[run]; lane++)
                low[lane] = columns == null
                        ? Snapshot.ABSENT
                        : type.offColumn >= 0 && type.offFlags(columns)[Chunk.rowOf(at[lane])] != 0 ? off : Snapshot.ON;
        }
        put(slot.state(), low);
    }

    private void blobs(Slot slot, int[] at, int elementSize) {
        int[][] was = old.blobs[slot.first()];
        int[][] now = was;
        for (int run = 0, lane = 0; run < runs; run++) {
            Columns columns = runColumns[run];
            for (; lane < runEnds[run]; lane++) {
                blob.clear();
                blob.ensureCapacity(was[lane].length + elementSize);
                if (columns != null) slot.rule().pack(columns, Chunk.rowOf(at[lane]), storage, blob);
                if (Arrays.equals(was[lane], 0, was[lane].length, blob.elements(), 0, blob.size())) continue;
                if (now == was) now = was.clone();
                now[lane] = blob.toIntArray();
            }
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
