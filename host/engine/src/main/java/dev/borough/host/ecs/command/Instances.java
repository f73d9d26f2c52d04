package dev.borough.host.ecs.command;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.LinkedEntity;
import dev.borough.host.ecs.storage.Archetype;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Binding;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Mix;
import dev.borough.host.ecs.type.Schema;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Copies a prefab and its linked entities. */
public final class Instances {
    /** A component, and the way to fill a row of it for a copy of an original. */
    private record Mark(ComponentType type, BiConsumer<Entity, Columns> fill) {}

    private @Nullable Mark mark;
    private final Storage storage;
    private final Column<LinkedEntity> links;
    private final Map<Archetype, Archetype> instanceArchetypes = new HashMap<>();

    Instances(Storage storage) {
        this.storage = storage;
        links = new Column<>(storage, LinkedEntity.class);
    }

    /** Gives one more component to each copy of one of the host's own entities, which is how it becomes an object. */
    public <T> void markCopiesOfReserved(Class<T> component, Function<Entity, T> value) {
        Binding<T> binding = storage.registry.binding(component);
        mark = new Mark(binding.type, (original, row) -> binding.initialise(row, 0, value.apply(original)));
    }

    /** The prefab, which exists, and then each of its linked entities that exists, once. */
    long[] groupOf(long prefab) {
        List<LinkedEntity> linked = links.list(new Entity(prefab));
        if (linked.isEmpty()) return new long[] {prefab};
        return LongStream.concat(LongStream.of(prefab), linked.stream().mapToLong(link -> link.entity.handle()))
                .filter(handle -> storage.slots.locate(handle) != 0)
                .distinct()
                .toArray();
    }

    /** Makes a copy of the group for each stable id, and returns the handles of the copies of its first member. */
    long[] copy(long[] group, long[] stableIds) {
        long[][] copies = new long[group.length][];
        for (int member = 0; member < group.length; member++) copies[member] = copy(group[member], member, stableIds);
        Long2IntOpenHashMap members = null;
        for (long[] ofMember : copies) {
            for (int instance = 0; instance < ofMember.length; instance++) {
                int location = storage.slots.locate(ofMember[instance]);
                Chunk chunk = storage.chunkAt(location);
                for (ComponentType type : chunk.archetype().types) {
                    if (!type.hasReferences) continue;
                    if (members == null)
                        members = new Long2IntOpenHashMap(
                                group, IntStream.range(0, group.length).toArray());
                    remap(chunk.get(type), Chunk.rowOf(location), members, copies, instance);
                }
            }
        }
        for (int member = 0; member < group.length; member++) mark(group[member], copies[member]);
        return copies[0];
    }

    private void mark(long original, long[] copies) {
        if (mark == null || !storage.chunkAt(storage.slots.locate(original)).archetype().isReserved) return;
        Columns value = mark.type.newColumns(1);
        mark.fill.accept(new Entity(original), value);
        for (long copy : copies) {
            int location = storage.slots.locate(copy);
            value.fill(0, storage.chunkAt(location).get(mark.type), Chunk.rowOf(location), 1);
        }
    }

    private static void remap(Columns columns, int row, Long2IntOpenHashMap members, long[][] copies, int instance) {
        columns.remap(
                row, row + 1, handle -> members.containsKey(handle) ? copies[members.get(handle)][instance] : handle);
    }

    private long[] copy(long original, int member, long[] stableIds) {
        int location = storage.slots.locate(original);
        Chunk source = storage.chunkAt(location);
        Archetype archetype = instanceArchetypes.computeIfAbsent(source.archetype(), this::instanceArchetype);
        LongArrayList handles = new LongArrayList(stableIds.length);
        storage.create(archetype, stableIds.length, (chunk, from, count) -> {
            for (ComponentType type : archetype.types) {
                Columns values = source.find(type);
                if (values != null) values.fill(Chunk.rowOf(location), chunk.get(type), from, count);
            }
            for (int row = from; row < from + count; row++) {
                long root = stableIds[handles.size()];
                chunk.stableIds[row] = member == 0 ? root : Mix.of(root, member);
                handles.add(storage.slots.handle(chunk.indices[row]));
            }
        });
        return handles.elements();
    }

    private Archetype instanceArchetype(Archetype prefab) {
        Stream<ComponentType> copied = Arrays.stream(prefab.types)
                .filter(type -> !type.schema.is(Schema.Trait.PREFAB_ONLY) && !storage.registry.isReserved(type));
        return storage.archetypes.of(
                Stream.concat(copied, mark != null && prefab.isReserved ? Stream.of(mark.type) : Stream.empty())
                        .toList());
    }
}
