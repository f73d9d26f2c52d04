package dev.borough.host.ghost;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.host.data.ComponentData;
import dev.borough.host.data.Named;
import dev.borough.host.ecs.storage.Archetype;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Schema;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A guest's entities, by stable id. A ghost that changes serializer is for a while in two blocks, or in none, and keeps its entity if it can. */
final class Residents {
    /** One lane of one part of a block. */
    record Seat(Copy copy, int part, int lane) {}

    private static final class Resident {
        long handle;
        final List<Seat> seats = new ArrayList<>(1);
    }

    private record Shape(Archetype current, Part part, long absent) {}

    private final GhostCollection collection;
    private final Storage storage;
    private final Entity city;
    private final Column<PrefabRef> refs;
    private final Long2ObjectOpenHashMap<Resident> all = new Long2ObjectOpenHashMap<>();
    private final Long2LongOpenHashMap prefabs = new Long2LongOpenHashMap();
    private final Map<Shape, Archetype> archetypes = new HashMap<>();

    Residents(GhostCollection collection, Entity city) {
        this.collection = collection;
        this.city = city;
        storage = collection.storage;
        refs = new Column<>(storage, PrefabRef.class);
        collection
                .prefabs
                .all()
                .forEach(named -> prefabs.put(named.stableId, named.entity().handle()));
    }

    boolean isPrefab(long id) {
        return prefabs.containsKey(id);
    }

    /** 0 if nothing here has that id. */
    long handleOf(long id) {
        Resident resident = all.get(id);
        return resident == null ? prefabs.get(id) : resident.handle;
    }

    void sit(long id, Seat seat) {
        all.computeIfAbsent(id, (long key) -> new Resident()).seats.add(seat);
    }

    void rise(long id, Seat seat) {
        all.get(id).seats.remove(seat);
        seat.copy.handles[seat.part][seat.lane] = 0;
    }

    /** The seat of which the host has told last, or null. */
    @Nullable
    Seat homeOf(long id) {
        List<Seat> seats = all.get(id).seats;
        return seats.size() == 1
                ? seats.get(0)
                : seats.stream()
                        .max(Comparator.comparingInt(seat -> seat.copy.shownFrame))
                        .orElse(null);
    }

    void destroy(long id) {
        long handle = all.remove(id).handle;
        int location = storage.slots.locate(handle);
        if (location != 0 && handle != city.handle())
            storage.destroy(storage.chunkAt(location), new int[] {Chunk.rowOf(location)}, 1);
    }

    /** Gives a ghost its entity, with its prefab's components and exactly those replicated ones that it is shown with. Returns whether that is new. */
    boolean shape(long id, Seat seat) {
        Resident resident = all.get(id);
        if (id == storage.stableId(city.handle())) resident.handle = city.handle();
        Part part = seat.copy.serializer.parts.get(seat.part);
        Named named = collection.prefabs.prefab(part.prefab());
        int source = named == null ? 0 : storage.slots.locate(named.entity().handle());
        int location = storage.slots.locate(resident.handle);
        Archetype current = location == 0
                ? storage.archetypes.of(List.of())
                : storage.chunkAt(location).archetype();
        Archetype wanted = archetypes.computeIfAbsent(
                new Shape(current, part, absentAt(seat)), shape -> archetypeOf(shape, source));
        Storage.Placed fill = (chunk, row, count) -> {
            for (ComponentType type : wanted.types) {
                Columns inherited = source == 0 ? null : storage.chunkAt(source).find(type);
                if (!current.has(type))
                    (inherited == null ? type.defaults : inherited)
                            .fill(inherited == null ? 0 : Chunk.rowOf(source), chunk.get(type), row, 1);
            }
            if (named != null) refs.binding.store(chunk.get(refs.type).arrays, row, PrefabRef.of(named.entity()));
            chunk.stableIds[row] = id;
            resident.handle = storage.entity(chunk, row).handle();
        };
        if (location == 0) storage.create(wanted, 1, fill);
        else if (wanted != current)
            storage.move(storage.chunkAt(location), new int[] {Chunk.rowOf(location)}, 1, wanted, fill);
        for (Seat each : resident.seats)
            each.copy.handles[each.part][each.lane] = each.equals(seat) ? resident.handle : 0;
        return location == 0;
    }

    /** A bit for each of a part's components that has states, set where it is not shown. Past 64, they share the last. */
    private static long absentAt(Seat seat) {
        long absent = 0;
        int bit = 0;
        for (int i = 0; bit < seat.copy.serializer.enableableBits && i < seat.copy.serializer.slots.length; i++) {
            Slot slot = seat.copy.serializer.slots[i];
            if (slot.part() != seat.part || slot.state() < 0) continue;
            if (slot.stateOf(seat.copy.shown, seat.lane) == Snapshot.ABSENT)
                absent |= 1L << Math.min(bit, Long.SIZE - 1);
            bit++;
        }
        return absent;
    }

    /** A component that is not sent to this guest stays as the prefab has it, if the prefab has it. */
    private Archetype archetypeOf(Shape shape, int source) {
        Set<ComponentType> types = new HashSet<>(List.of(shape.current.types));
        List<ComponentType> inherited = source == 0
                ? List.of()
                : Stream.of(storage.chunkAt(source).archetype().types)
                        .filter(type -> ComponentData.isContent(type) && !type.schema.is(Schema.Trait.PREFAB_ONLY))
                        .toList();
        types.addAll(inherited);
        if (source != 0) types.add(refs.type);
        types.removeIf(type -> collection.rules.containsKey(type.id()));
        int bit = 0;
        for (String id : shape.part.components()) {
            ComponentRule rule = requireNonNull(collection.rules.get(id));
            boolean isAbsent = rule.hasState() && (shape.absent >> Math.min(bit++, Long.SIZE - 1) & 1) != 0;
            if (!isAbsent || inherited.contains(rule.type)) types.add(rule.type);
        }
        return storage.archetypes.of(types);
    }
}
