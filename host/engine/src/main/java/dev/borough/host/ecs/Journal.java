package dev.borough.host.ecs;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Prefab;
import dev.borough.api.ecs.Subscription;
import dev.borough.api.placeholder.Placeholder;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.api.placeholder.Transform;
import dev.borough.host.ecs.access.Access;
import dev.borough.host.ecs.storage.Archetype;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.CityTag;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Filter;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.Elements;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The objects that have come and gone, for the systems that subscribe. Entries are a buffer on the city's entity, so a
 * save keeps them. Each has the storage's version, and a system reads those after its last run, as a change filter does.
 */
final class Journal implements Storage.Watcher {
    /** An object that was created or deleted. Only a deletion has more than the entity. */
    @Component(value = "borough:journal", buffer = true)
    public static final class Entry {
        public long version;
        public boolean isDeletion;
        public Entity entity = Entity.NONE;
        public long stableId;
        public Entity prefab = Entity.NONE;
        public float x;
        public float y;
        public float z;
    }

    private final EntityWorld world;
    private final Storage storage;
    private final Column<Entry> entries;
    private final Column<PrefabRef> refs;
    private final Column<Transform> transforms;
    private final Filter objects;

    /** The journal must be on the city's entity before any entity moves, so it is made during set-up. */
    Journal(EntityWorld world) {
        this.world = world;
        storage = world.storage;
        entries = new Column<>(storage, Entry.class);
        refs = new Column<>(storage, PrefabRef.class);
        transforms = new Column<>(storage, Transform.class);
        objects = Filter.of(storage, List.of(PrefabRef.class), List.of(Prefab.class, Placeholder.class, CityTag.class));
        world.add(world.city(), Entry.class);
    }

    private Elements all() {
        int location = storage.slots.locate(world.city().handle());
        return entries.type.elementsFor(requireNonNull(entries.at(location)), Chunk.rowOf(location));
    }

    @Override
    public void changing(@Nullable Archetype from, @Nullable Archetype to, Chunk chunk, int[] rows, int count) {
        boolean wasObject = from != null && objects.admits(from);
        if (wasObject == (to != null && objects.admits(to))) return;
        Elements all = all();
        int first = all.extend(count);
        Entry entry = new Entry();
        entry.version = storage.version();
        entry.isDeletion = wasObject;
        for (int i = 0; i < count; i++) {
            entry.entity = storage.entity(chunk, rows[i]);
            if (wasObject) remember(entry, chunk, rows[i]);
            entries.binding.store(all.columns.arrays, first + i, entry);
        }
    }

    private void remember(Entry entry, Chunk chunk, int row) {
        Columns placed = chunk.find(transforms.type);
        Transform at = placed == null ? new Transform() : transforms.binding.get(placed, row);
        entry.stableId = chunk.stableIds[row];
        entry.prefab = refs.binding.get(chunk.get(refs.type), row).prefab;
        entry.x = at.x;
        entry.y = at.y;
        entry.z = at.z;
    }

    /** Drops the entries that every subscriber has been given. */
    void forget(long upTo) {
        Elements all = all();
        all.remove(0, firstAfter(all, upTo));
    }

    private int firstAfter(Elements all, long version) {
        long[] versions = (long[]) all.columns.arrays[entries.type.schema.indexOf("version")];
        int low = 0;
        for (int high = all.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (versions[middle] <= version) low = middle + 1;
            else high = middle;
        }
        return low;
    }

    /** @param seen gives the version up to which the system has been told */
    Subscription subscribe(Access access, LongSupplier seen) {
        return new Subscription() {
            @Override
            public List<Entity> created() {
                return news(false, entry -> entry.entity);
            }

            @Override
            public List<Gone> deleted() {
                return news(
                        true, entry -> new Gone(entry.entity, entry.stableId, entry.prefab, entry.x, entry.y, entry.z));
            }

            private <T> List<T> news(boolean deletions, Function<Entry, T> show) {
                access.requireRunning("this subscription");
                Elements all = all();
                int first = firstAfter(all, seen.getAsLong());
                if (first == all.size()) return List.of();
                List<T> news = new ArrayList<>();
                Entry entry = new Entry();
                for (int i = first; i < all.size(); i++) {
                    if (entries.binding.load(all.columns.arrays, i, entry).isDeletion == deletions)
                        news.add(show.apply(entry));
                }
                return Collections.unmodifiableList(news);
            }
        };
    }
}
