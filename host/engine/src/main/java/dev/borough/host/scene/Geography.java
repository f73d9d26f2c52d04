package dev.borough.host.scene;

import dev.borough.api.ecs.BufferLookup;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Land;
import dev.borough.api.ecs.Lookups;
import dev.borough.api.ecs.Prefab;
import dev.borough.api.placeholder.Deleted;
import dev.borough.api.placeholder.Node;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.api.placeholder.Strip;
import dev.borough.host.ecs.EntityWorld;
import dev.borough.host.ecs.access.Access;
import dev.borough.host.ecs.access.Extent;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.CityTag;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Filter;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Mix;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A city's terrain and areas, for all that ask. Nothing is known before the map has been read. */
public final class Geography {
    private final EntityWorld world;
    private final Filter shaped;
    private final Column<Extent> extents;
    private final List<ComponentType> shape;
    private volatile @Nullable Terrain terrain;
    private @Nullable Areas areas;

    /** Of the chunks that {@link #areas} was made from. */
    private long fingerprint;

    public Geography(EntityWorld world) {
        this.world = world;
        shaped = Filter.of(
                world.storage,
                List.of(PrefabRef.class, Node.class),
                List.of(Prefab.class, Deleted.class, CityTag.class));
        extents = new Column<>(world.storage, Extent.class);
        shape = Stream.of(Node.class, Strip.class)
                .map(world.storage.registry::typeOf)
                .toList();
        world.services.land = this::openFor;
    }

    public Terrain terrain() {
        Terrain known = terrain;
        if (known == null) {
            known = new Terrain(new Column<>(world.storage, Hill.class).list(world.city()));
            terrain = known;
        }
        return known;
    }

    /** @param asker null unless it may be in the middle of writing nodes */
    public synchronized Areas areas(@Nullable Access asker) {
        List<Chunk> chunks = shaped.chunks();
        long now = 0;
        boolean isSettled = true;
        for (Chunk chunk : chunks) {
            for (ComponentType type : shape) {
                Columns columns = chunk.find(type);
                if (columns == null) continue;
                now = Mix.of(Mix.of(Mix.of(now, chunk.id), chunk.size()), columns.version);
                isSettled &= asker == null || !asker.isWriting(columns);
            }
        }
        if (!isSettled) return new Areas(world.storage, chunks);
        if (areas == null || now != fingerprint) areas = new Areas(world.storage, chunks);
        fingerprint = now;
        return areas;
    }

    /** For when entities have been given new handles, or a guest's land has come. */
    public synchronized void forget() {
        terrain = null;
        areas = null;
    }

    private Land openFor(Lookups lookups, Access access) {
        BufferLookup<Node> nodes = lookups.readBuffer(Node.class);
        lookups.read(Strip.class);
        return new Land() {
            @Override
            public float heightAt(float x, float z) {
                access.requireRunning("this land");
                return terrain().heightAt(x, z);
            }

            @Override
            public List<Entity> areasAt(float x, float z) {
                access.requireRunning(nodes);
                return areas(access).at(x, z, Entity.NONE);
            }

            @Override
            public boolean contains(float x, float z) {
                access.requireRunning("this land");
                return Objects.requireNonNullElseGet(extents.find(world.city()), Extent::new)
                        .contains(x, z);
            }
        };
    }
}
