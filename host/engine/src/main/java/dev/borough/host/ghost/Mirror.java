package dev.borough.host.ghost;

import dev.borough.api.ecs.Entity;
import dev.borough.host.ecs.storage.Storage;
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
import java.util.stream.LongStream;

/** Makes a guest's world agree with the newest snapshots: first which entities there are and what they hold, and then their values. */
public final class Mirror {
    /** The most frames that a smoothed value takes to arrive. */
    private static final int MOST_STEPS = 10;

    private final Storage storage;
    private final int player;
    private final Residents residents;
    private final Values values;
    private final Set<Copy> gliding = new LinkedHashSet<>();
    private final Set<Copy> predicted = new LinkedHashSet<>();

    private boolean hasSpawned;

    Mirror(GhostCollection collection, Entity city, int player) {
        this.player = player;
        storage = collection.storage;
        residents = new Residents(collection, city);
        values = new Values(storage, residents);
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
        before.forEach((copy, was) -> {
            for (Slot slot : copy.serializer.slots)
                eachSeat(copy, slot.part(), slot.statesUnlike(was, copy.shown), (id, seat) -> {
                    if (!moved.contains(id)) writes.add(settle(id, seat));
                });
        });
        writes.forEach(Runnable::run);
        before.forEach((copy, was) -> {
            for (Slot slot : copy.serializer.slots) {
                int lanes = slot.lanesUnlike(was, copy.shown);
                if (lanes != 0 && slot.rule().isSmoothed) gliding.add(copy);
                values.write(copy, slot, lanes, true);
            }
        });
        if (hasSpawned) values.resolveReferences();
        gliding.removeIf(values::glide);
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
        for (int part = 0; part < copy.serializer.parts.size(); part++) {
            int column = GhostCollectionPrefabSerializer.idColumn(part);
            if (was.numbers[column] == copy.shown.numbers[column]
                    && was.numbers[column + 1] == copy.shown.numbers[column + 1]) continue;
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
        return () -> {
            for (Slot slot : seat.copy().serializer.slots) {
                if (slot.part() == seat.part()) values.write(seat.copy(), slot, 1 << seat.lane(), false);
            }
        };
    }

    private interface SeatVisitor {
        void visit(long id, Residents.Seat seat);
    }

    /** Those in some lanes that are their ghosts' homes. */
    private void eachSeat(Copy copy, int part, int lanes, SeatVisitor visitor) {
        for (; lanes != 0; lanes &= lanes - 1) {
            int lane = Integer.numberOfTrailingZeros(lanes);
            if (copy.handles[part][lane] != 0)
                visitor.visit(idAt(copy.shown, part, lane), new Residents.Seat(copy, part, lane));
        }
    }

    /** Puts all that this guest predicts back as the host last had it. Returns the earliest of those ticks, or nothing if there is none. */
    public OptionalInt rollBack() {
        storage.nextVersion();
        List<Runnable> writes = new ArrayList<>();
        for (Copy copy : predicted) {
            for (int part = 0; part < copy.handles.length; part++)
                eachSeat(copy, part, copy.predicted, (id, seat) -> writes.add(settle(id, seat)));
        }
        writes.forEach(Runnable::run);
        return predicted.stream().mapToInt(copy -> copy.tick).min();
    }

    /** {@link Entity#NONE} if no ghost here has that stable id. */
    public Entity find(long stableId) {
        return new Entity(residents.handleOf(stableId));
    }
}
