package dev.borough.host.ghost;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ghost.GhostField;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Makes a client's world agree with the newest snapshots: first which entities there are and what they hold, and then their values. */
public final class Mirror {
    /** The most frames that a smoothed value takes to arrive. */
    private static final int MOST_STEPS = 10;

    private final Storage storage;
    private final int player;
    private final Residents residents;
    private final Set<Copy> gliding = new LinkedHashSet<>();
    private final Set<Copy> predicted = new LinkedHashSet<>();

    /** Those with references to ghosts, which have to be looked up again when one comes. */
    private final Set<Copy> referring = new LinkedHashSet<>();

    private boolean hasSpawned;

    Mirror(GhostCollection collection, Entity city, int player) {
        this.player = player;
        storage = collection.storage;
        residents = new Residents(collection, city);
    }

    void show(Collection<Copy> news) {
        storage.nextVersion();
        hasSpawned = false;
        LongSet moved = new LongLinkedOpenHashSet();
        Map<Copy, Snapshot> before = new LinkedHashMap<>();
        news.forEach(copy -> before.put(copy, advance(copy, moved)));
        List<Runnable> writes = new ArrayList<>();
        moved.forEach((long id) -> {
            Residents.Seat home = residents.homeOf(id);
            if (home == null) residents.destroy(id);
            else writes.add(settle(id, home));
        });
        before.forEach((copy, was) -> eachSeat(copy, copy.serializer.enableableBits > 0 ? -1 : 0, (id, seat) -> {
            if (!moved.contains(id) && hasOtherStates(seat, was)) writes.add(settle(id, seat));
        }));
        writes.forEach(Runnable::run);
        before.forEach((copy, was) -> eachSeat(
                copy,
                copy.shown.lanesUnlike(was),
                (id, seat) -> write(seat, slot -> slot.differs(was, copy.shown, seat.lane()), true)));
        for (Copy copy : hasSpawned ? List.copyOf(referring) : List.<Copy>of())
            eachSeat(copy, -1, (id, seat) -> write(seat, slot -> slot.rule().type.hasReferences, true));
        gliding.removeIf(this::glide);
    }

    /** Takes a block's newest snapshot, notes the ghosts that have come to it or left, and returns the last snapshot. */
    private Snapshot advance(Copy copy, LongSet moved) {
        Snapshot was = copy.shown;
        copy.shown = copy.history.lastEntry().getValue();
        copy.steps = Math.min(MOST_STEPS, 1 + copy.history.lastKey() - copy.shownFrame);
        copy.shownFrame = copy.history.lastKey();
        if (copy.predicted != 0) gliding.add(copy);
        copy.predicted = copy.serializer.predictedBy(copy.shown, player);
        if (copy.predicted != 0) predicted.add(copy);
        else predicted.remove(copy);
        if (Stream.of(copy.serializer.slots).anyMatch(slot -> slot.rule().isSmoothed && slot.differs(was, copy.shown)))
            gliding.add(copy);
        for (int part = 0; part < copy.serializer.parts.size(); part++) {
            for (int lane = 0; lane < Snapshot.LANES; lane++) {
                long old = idAt(was, part, lane);
                long now = idAt(copy.shown, part, lane);
                if (old == now) continue;
                if (old != 0) residents.rise(old, new Residents.Seat(copy, part, lane));
                if (now != 0) residents.sit(now, new Residents.Seat(copy, part, lane));
                LongStream.of(old, now).filter(id -> id != 0).forEach(moved::add);
            }
        }
        return was;
    }

    private static long idAt(Snapshot snapshot, int part, int lane) {
        return snapshot.wide(GhostCollectionPrefabSerializer.idColumn(part), lane);
    }

    /** Makes the entity what its seat says, and returns what will give it all its values. */
    private Runnable settle(long id, Residents.Seat seat) {
        hasSpawned |= residents.shape(id, seat);
        return () -> write(seat, slot -> true, false);
    }

    private static boolean hasOtherStates(Residents.Seat seat, Snapshot was) {
        for (int i = 0; i < seat.copy().serializer.slots.length && seat.copy().serializer.enableableBits > 0; i++) {
            Slot slot = seat.copy().serializer.slots[i];
            if (slot.part() == seat.part()
                    && slot.stateOf(was, seat.lane()) != slot.stateOf(seat.copy().shown, seat.lane())) return true;
        }
        return false;
    }

    private interface SeatVisitor {
        void visit(long id, Residents.Seat seat);
    }

    /** Those in some lanes that are their ghosts' homes. */
    private void eachSeat(Copy copy, int lanes, SeatVisitor visitor) {
        for (int part = 0; part < copy.serializer.parts.size(); part++) {
            for (int lane = 0; lane < Snapshot.LANES; lane++) {
                if ((lanes >> lane & 1) != 0 && copy.handles[part][lane] != 0)
                    visitor.visit(idAt(copy.shown, part, lane), new Residents.Seat(copy, part, lane));
            }
        }
    }

    private interface FieldWriter {
        void write(FieldRule field, Object array, int row, long value);
    }

    /** @param smooths whether to leave smoothed values to {@link #glide} */
    private void write(Residents.Seat seat, Predicate<Slot> wanted, boolean smooths) {
        LongUnaryOperator handles = target -> {
            if (target != 0 && !residents.isPrefab(target)) referring.add(seat.copy());
            return residents.handleOf(target);
        };
        eachValue(seat, wanted, handles, (field, array, row, value) -> {
            if (!smooths || field.smoothing() == GhostField.Smoothing.NONE) field.set(array, row, value, handles);
        });
    }

    private void eachValue(Residents.Seat seat, Predicate<Slot> wanted, LongUnaryOperator handles, FieldWriter writer) {
        int location = storage.slots.locate(seat.copy().handles[seat.part()][seat.lane()]);
        int row = Chunk.rowOf(location);
        Snapshot shown = seat.copy().shown;
        for (Slot slot : seat.copy().serializer.slots) {
            ComponentRule rule = slot.rule();
            int state = slot.stateOf(shown, seat.lane());
            Columns columns =
                    location == 0 || slot.part() != seat.part() || state == Snapshot.ABSENT || !wanted.test(slot)
                            ? null
                            : storage.chunkAt(location).find(rule.type);
            if (columns == null) continue;
            columns.version = storage.version();
            if (rule.type.offColumn >= 0) rule.type.offFlags(columns)[row] = (byte) (state == Snapshot.OFF ? 1 : 0);
            if (rule.isBlob) rule.unpack(shown.blobs[slot.first()][seat.lane()], columns, row, handles);
            for (int i = 0, column = slot.first(); !rule.isBlob && i < rule.fields.size(); i++) {
                FieldRule field = rule.fields.get(i);
                writer.write(
                        field,
                        columns.arrays[field.column()],
                        row,
                        field.isWide() ? shown.wide(column, seat.lane()) : shown.numbers[column][seat.lane()]);
                column += field.isWide() ? 2 : 1;
            }
        }
    }

    /** Takes a block's smoothed values a step on, and returns whether they have arrived. */
    private boolean glide(Copy copy) {
        int steps = copy.steps--;
        eachSeat(
                copy,
                ~copy.predicted,
                (id, seat) -> eachValue(
                        seat,
                        slot -> slot.rule().isSmoothed,
                        LongUnaryOperator.identity(),
                        (field, array, row, value) -> {
                            if (field.smoothing() == GhostField.Smoothing.NONE) return;
                            if (steps > 1) field.glide(array, row, value, steps);
                            else field.set(array, row, value, LongUnaryOperator.identity());
                        }));
        return steps <= 1;
    }

    /** Puts all that this client predicts back as the server last had it. Returns the earliest of those ticks, or nothing if there is none. */
    public OptionalInt rollBack() {
        storage.nextVersion();
        List<Runnable> writes = new ArrayList<>();
        predicted.forEach(copy -> eachSeat(copy, copy.predicted, (id, seat) -> writes.add(settle(id, seat))));
        writes.forEach(Runnable::run);
        return predicted.stream().mapToInt(copy -> copy.tick).min();
    }

    /** {@link Entity#NONE} if no ghost here has that stable id. */
    public Entity find(long stableId) {
        return new Entity(residents.handleOf(stableId));
    }
}
