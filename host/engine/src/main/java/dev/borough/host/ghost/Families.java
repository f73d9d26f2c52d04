package dev.borough.host.ghost;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.LinkedEntity;
import dev.borough.api.ecs.Prefab;
import dev.borough.api.placeholder.Owner;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Filter;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.ComponentType;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the entities that travel in another's record: those that it links, and all that the root of a group owns. */
final class Families {
    private final GhostCollection collection;
    private final Storage storage;
    private final Column<LinkedEntity> links;
    private final Column<Owner> owners;
    private final Column<PrefabRef> refs;
    private final Filter linking;
    private final Filter owned;
    private final boolean hasGroups;

    Families(GhostCollection collection) {
        this.collection = collection;
        storage = collection.storage;
        links = new Column<>(storage, LinkedEntity.class);
        owners = new Column<>(storage, Owner.class);
        refs = new Column<>(storage, PrefabRef.class);
        linking = Filter.of(storage, List.of(LinkedEntity.class), List.of(Prefab.class));
        owned = Filter.of(storage, List.of(Owner.class), List.of(Prefab.class));
        hasGroups = collection.prefabs.all().stream().anyMatch(prefab -> collection.isGroup(prefab.entity()));
    }

    /** Whether writing a component can change who is in a family. */
    boolean isTie(ComponentType type) {
        return type == links.type || (hasGroups && type == owners.type);
    }

    /** Each family's handles, the root's first. An entity is in one at most, and those for which it has no room travel alone. */
    Collection<LongArrayList> find() {
        Map<Long, LongArrayList> families = new LinkedHashMap<>();
        LongSet taken = new LongOpenHashSet();
        for (Entity root : entitiesOf(linking))
            links.list(root).forEach(link -> join(root, link.entity, families, taken));
        for (Entity member : hasGroups ? entitiesOf(owned) : List.<Entity>of()) {
            Entity root = Stream.iterate(member, Objects::nonNull, this::ownerOf)
                    .skip(1)
                    .limit(GhostCollection.MOST_PARTS)
                    .filter(this::isGroup)
                    .reduce((inner, outer) -> outer)
                    .orElse(null);
            if (root != null) join(root, member, families, taken);
        }
        return families.values();
    }

    private void join(Entity root, Entity member, Map<Long, LongArrayList> families, LongSet taken) {
        int location = storage.slots.locate(member.handle());
        LongArrayList family = families.get(root.handle());
        boolean isOpen = family == null ? !taken.contains(root.handle()) : family.size() < GhostCollection.MOST_PARTS;
        if (!isOpen
                || location == 0
                || storage.chunkAt(location).archetype().isReserved
                || member.equals(root)
                || !taken.add(member.handle())) return;
        taken.add(root.handle());
        families.computeIfAbsent(root.handle(), handle -> LongArrayList.of((long) handle))
                .add(member.handle());
    }

    /** By stable id, so that families of one kind have their members in an order that rows do not change. */
    private List<Entity> entitiesOf(Filter filter) {
        return filter.chunks().stream()
                .flatMap(chunk -> IntStream.range(0, chunk.size()).mapToObj(row -> storage.entity(chunk, row)))
                .sorted(Comparator.comparingLong(entity -> storage.stableId(entity.handle())))
                .toList();
    }

    private @Nullable Entity ownerOf(Entity entity) {
        Owner owner = owners.find(entity);
        return owner == null ? null : owner.entity;
    }

    private boolean isGroup(Entity entity) {
        PrefabRef ref = refs.find(entity);
        return ref != null && collection.isGroup(ref.prefab);
    }
}
