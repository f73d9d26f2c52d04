package dev.borough.host.game;

import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.host.data.PrefabTable;
import dev.borough.host.ecs.EntityWorld;
import dev.borough.host.ecs.Scheduler;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Hasher;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Elements;
import dev.borough.host.ecs.type.Field;
import dev.borough.host.problem.Text;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Notes which system changes which field, in all that the city's hash covers. It goes on across a save and load, and is slow. */
public final class Tracer {
    /** In place of a field's name: the component as a whole. */
    public static final String WHOLE = "";

    /**
     * What one step did to one component.
     *
     * @param entity its stable id
     * @param prefab null unless the entity is an object
     * @param values each field that changed, with its new value
     */
    public record Change(
            long tick,
            String system,
            String entity,
            @Nullable String prefab,
            String component,
            Map<String, String> values) {}

    private record Seen(long hash, Map<String, String> values) {}

    /** By component, and then by stable id. */
    private final Map<String, Long2ObjectMap<Seen>> seen = new HashMap<>();

    private final List<Change> changes = new ArrayList<>();
    private @Nullable Follower follower;
    private boolean isOn;

    /** Notes changes from now on. If no city has started yet, those that make it count too. */
    public void start() {
        isOn = true;
        if (follower != null) follower.stepped(stamp -> "");
        changes.clear();
    }

    /** In the order of their steps, and within one by system, entity and component. */
    public List<Change> changes() {
        return List.copyOf(changes);
    }

    Scheduler.Observer follow(EntityWorld world, PrefabTable prefabs) {
        follower = new Follower(world, prefabs);
        return follower;
    }

    private final class Follower implements Scheduler.Observer {
        private final EntityWorld world;
        private final PrefabTable prefabs;
        private final Hasher hasher;
        private final Column<PrefabRef> prefabRef;

        /** Columns with an earlier version are as they were last seen. */
        private long since = Long.MIN_VALUE;

        Follower(EntityWorld world, PrefabTable prefabs) {
            this.world = world;
            this.prefabs = prefabs;
            hasher = new Hasher(world.storage, world.storage::stableId);
            prefabRef = new Column<>(world.storage, PrefabRef.class);
        }

        @Override
        public void stepped(LongFunction<String> author) {
            if (!isOn) return;
            int from = changes.size();
            List<Chunk> chunks = hasher.chunks();
            for (ComponentType type : world.storage.registry.types()) {
                if (world.storage.registry.isHashed(type))
                    compare(
                            type,
                            chunks.stream()
                                    .filter(chunk -> chunk.archetype().has(type))
                                    .toList(),
                            author);
            }
            since = world.storage.version();
            changes.subList(from, changes.size())
                    .sort(Comparator.comparing(Change::system)
                            .thenComparing(Change::entity)
                            .thenComparing(Change::component));
        }

        private void compare(ComponentType type, List<Chunk> chunks, LongFunction<String> author) {
            Long2ObjectMap<Seen> known = seen.computeIfAbsent(type.id(), id -> new Long2ObjectOpenHashMap<>());
            for (Chunk chunk : chunks) {
                if (chunk.get(type).version < since) continue;
                long[] hashes = new long[chunk.size()];
                hasher.add(type, chunk.get(type), hashes);
                String system = author.apply(chunk.get(type).version);
                for (int row = 0; row < hashes.length; row++) {
                    Seen before = known.get(chunk.stableIds[row]);
                    if (before != null && before.hash == hashes[row]) continue;
                    Map<String, String> values = values(type, chunk.get(type), row);
                    known.put(chunk.stableIds[row], new Seen(hashes[row], values));
                    PrefabRef ref = prefabRef.find(world.storage.entity(chunk, row));
                    note(
                            system,
                            chunk.stableIds[row],
                            ref == null ? null : text(ref.prefab),
                            type,
                            before == null ? values : newer(values, before.values));
                }
            }
            if (known.size() > chunks.stream().mapToInt(Chunk::size).sum())
                noteRemoved(type, known, chunks, author.apply(-1));
        }

        private void noteRemoved(ComponentType type, Long2ObjectMap<Seen> known, List<Chunk> chunks, String system) {
            LongSet gone = new LongOpenHashSet(known.keySet());
            chunks.forEach(
                    chunk -> Arrays.stream(chunk.stableIds, 0, chunk.size()).forEach(gone::remove));
            gone.longStream().forEach(id -> {
                known.remove(id);
                note(system, id, null, type, Map.of(WHOLE, "removed"));
            });
        }

        private void note(
                String system, long id, @Nullable String prefab, ComponentType type, Map<String, String> values) {
            changes.add(
                    new Change(world.clock.tick, system, HexFormat.of().toHexDigits(id), prefab, type.id(), values));
        }

        private static Map<String, String> newer(Map<String, String> values, Map<String, String> before) {
            Map<String, String> changed = new LinkedHashMap<>(values);
            changed.entrySet().removeIf(field -> field.getValue().equals(before.get(field.getKey())));
            return changed;
        }

        private Map<String, String> values(ComponentType type, Columns columns, int row) {
            Map<String, String> values = new LinkedHashMap<>();
            values.put(WHOLE, type.offColumn >= 0 && type.offFlags(columns)[row] != 0 ? "switched off" : "present");
            if (!type.isBuffer) {
                addFields(values, "", type, columns, row);
                return values;
            }
            Elements elements = columns.elements(row);
            values.put(".length", String.valueOf(elements == null ? 0 : elements.size()));
            for (int i = 0; elements != null && i < elements.size(); i++)
                addFields(values, "[" + i + "]", type, elements.columns, i);
            return values;
        }

        private void addFields(
                Map<String, String> values, String prefix, ComponentType type, Columns columns, int row) {
            List<Field> fields = type.schema.fields();
            for (int i = 0; i < fields.size(); i++)
                values.put(
                        prefix + "." + fields.get(i).name(), text(fields.get(i).get(columns.arrays[i], row)));
        }

        private String text(@Nullable Object value) {
            if (value instanceof String string) return Text.quote(string);
            return value instanceof Entity entity ? prefabs.nameOf(entity, world.storage) : String.valueOf(value);
        }
    }
}
