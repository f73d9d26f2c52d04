package dev.borough.host.ghost;

import dev.borough.api.ghost.GhostField;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongUnaryOperator;

/** On a guest: puts the values of a block's shown snapshot into its ghosts' components. */
final class Values {
    private final Storage storage;
    private final Residents residents;

    /** Those with references to ghosts, which have to be looked up again when one comes. */
    private final Set<Copy> referring = new LinkedHashSet<>();

    // By lane, for the component in hand.
    private final Columns[] columns = new Columns[Snapshot.LANES];
    private final int[] rows = new int[Snapshot.LANES];

    Values(Storage storage, Residents residents) {
        this.storage = storage;
        this.residents = residents;
    }

    /** @param smooths whether to leave smoothed values to {@link #glide} */
    void write(Copy copy, Slot slot, int lanes, boolean smooths) {
        ComponentRule rule = slot.rule();
        int found = find(copy, slot, lanes);
        LongUnaryOperator handles = target -> {
            if (target != 0 && !residents.isPrefab(target)) referring.add(copy);
            return residents.handleOf(target);
        };
        for (int left = found; left != 0; left &= left - 1) {
            int lane = Integer.numberOfTrailingZeros(left);
            if (rule.type.offColumn >= 0)
                rule.type.offFlags(columns[lane])[rows[lane]] =
                        (byte) (slot.stateOf(copy.shown, lane) == Snapshot.OFF ? 1 : 0);
            if (rule.isBlob) rule.unpack(copy.shown.blobs[slot.first()][lane], columns[lane], rows[lane], handles);
        }
        for (int i = 0; i < rule.fields.size() && !rule.isBlob; i++) {
            if (!smooths || rule.fields.get(i).smoothing() == GhostField.Smoothing.NONE)
                move(copy, slot, i, found, 1, handles);
        }
    }

    /** Takes a block's smoothed values a step on, and returns whether they have arrived. */
    boolean glide(Copy copy) {
        int steps = copy.steps--;
        for (Slot slot : copy.serializer.slots) {
            int found = slot.rule().isSmoothed ? find(copy, slot, ~copy.predicted) : 0;
            for (int i = 0; found != 0 && i < slot.rule().fields.size(); i++) {
                if (slot.rule().fields.get(i).smoothing() != GhostField.Smoothing.NONE)
                    move(copy, slot, i, found, steps, LongUnaryOperator.identity());
            }
        }
        return steps <= 1;
    }

    void resolveReferences() {
        for (Copy copy : List.copyOf(referring)) {
            for (Slot slot : copy.serializer.slots) {
                if (slot.rule().type.hasReferences) write(copy, slot, -1, true);
            }
        }
    }

    /** Finds the rows of some lanes, and marks them as written. Returns those lanes that are their ghosts' homes and have the component. */
    private int find(Copy copy, Slot slot, int lanes) {
        int found = 0;
        for (; lanes != 0; lanes &= lanes - 1) {
            int lane = Integer.numberOfTrailingZeros(lanes);
            int location = storage.slots.locate(copy.handles[slot.part()][lane]);
            Columns there = slot.rule().index.at(location);
            if (there == null || slot.stateOf(copy.shown, lane) == Snapshot.ABSENT) continue;
            there.version = storage.version();
            columns[lane] = there;
            rows[lane] = Chunk.rowOf(location);
            found |= 1 << lane;
        }
        return found;
    }

    private void move(Copy copy, Slot slot, int index, int lanes, int steps, LongUnaryOperator handles) {
        FieldRule field = slot.rule().fields.get(index);
        int column = slot.columnOf(index);
        for (; lanes != 0; lanes &= lanes - 1) {
            int lane = Integer.numberOfTrailingZeros(lanes);
            Object array = columns[lane].arrays[field.column()];
            long value = field.isWide() ? copy.shown.wide(column, lane) : copy.shown.numbers[column][lane];
            if (steps > 1) field.glide(array, rows[lane], value, steps);
            else field.set(array, rows[lane], value, handles);
        }
    }
}
