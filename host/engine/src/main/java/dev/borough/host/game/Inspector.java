package dev.borough.host.game;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.PrefabInfo;
import dev.borough.host.ecs.EntityWorld;
import dev.borough.host.ecs.access.Extent;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.ColumnIndex;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Elements;
import dev.borough.host.problem.Ids;
import dev.borough.host.scene.MapInfo;
import dev.borough.host.scene.ObjectLines;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;

/** What a viewer reads of a city besides its world. None of it changes the city. */
public final class Inspector {
    /** The ground that the map covers, in metres. */
    public record Bounds(float minX, float minZ, float maxX, float maxZ) {}

    /** A line that a system drew or, if it has text, a label. */
    public record Mark(float x, float y, float z, float toX, float toY, float toZ, int color, String text) {}

    /**
     * A grid's values, row by row from the least corner of the {@link #bounds}.
     *
     * @param values each from 0 to 1 on the overlay's ramp, by its index
     */
    public record Raster(int cellSize, int columns, int rows, IntToDoubleFunction values) {}

    private final Session session;
    private final EntityWorld world;

    Inspector(Session session) {
        this.session = session;
        world = session.world;
    }

    public String mapName() {
        return world.get(world.city(), MapInfo.class).name;
    }

    /** In the player's language. */
    public String nameOf(PrefabInfo prefab) {
        return prefab.name(session.roster.choices.language());
    }

    public boolean streams() {
        return session.sections.streams;
    }

    public Bounds bounds() {
        Extent extent = world.get(world.city(), Extent.class);
        return new Bounds(extent.minX, extent.minZ, extent.maxX, extent.maxZ);
    }

    /** The areas, roads and rivers that cover a point. */
    public List<Entity> areasAt(float x, float z) {
        return session.geography.areas(null).at(x, z, Entity.NONE);
    }

    /** An object's line of {@code --objects}. */
    public String describe(Entity object) {
        return new ObjectLines(world.storage, session.prefabs).lineOf(object);
    }

    /** The draw of the placeholder that picked an object, under the odds that hold now. Empty if none picked it. */
    public Optional<SiteFacts> whyPicked(Entity object) {
        return session.furnisher.drawAgain(object).map(watch -> SiteFacts.of(watch, session));
    }

    /** Those of the mods that are running. */
    public List<Overlay> overlays() {
        return session.overlays.values().stream()
                .filter(overlay -> session.roster.isLoaded(Ids.modOf(overlay.id())))
                .toList();
    }

    /** For the overlay of a component: where each entity lies on its ramp, or NaN. It is good until the next frame. */
    public ToDoubleFunction<Entity> shares(Overlay overlay) {
        ComponentType type = typeOf(overlay);
        ColumnIndex index = world.storage.index(type);
        return entity -> {
            int location = world.storage.slots.locate(entity.handle());
            Columns columns = index.at(location);
            return columns == null || !type.isPresent(columns, Chunk.rowOf(location))
                    ? Double.NaN
                    : share(overlay, type, columns, Chunk.rowOf(location));
        };
    }

    /** For the overlay of a grid. It is good until the next frame. */
    public Raster raster(Overlay overlay) {
        ComponentType type = typeOf(overlay);
        int location = world.storage.slots.locate(world.city().handle());
        Columns holder = world.storage.index(type).at(location);
        Elements cells = holder == null ? null : holder.elements(Chunk.rowOf(location));
        Extent extent = world.get(world.city(), Extent.class);
        int size = type.schema.cellSize();
        return new Raster(
                size,
                extent.columns(size),
                extent.rows(size),
                index -> cells == null
                        ? share(overlay, type, type.fieldDefaults, 0)
                        : share(overlay, type, cells.columns, index));
    }

    private ComponentType typeOf(Overlay overlay) {
        return requireNonNull(world.storage.registry.find(overlay.component()));
    }

    private static float share(Overlay overlay, ComponentType type, Columns columns, int row) {
        return overlay.share(
                java.lang.reflect.Array.getDouble(columns.arrays[type.schema.indexOf(overlay.field())], row));
    }

    /** Whether what systems draw is kept, from their next updates on. */
    public void keepSketches(boolean isWatched) {
        world.isSketched = isWatched;
    }

    public List<Mark> sketches() {
        return session.scheduler
                .cast
                .sketches()
                .map(mark -> new Mark(
                        mark.x(), mark.y(), mark.z(), mark.toX(), mark.toY(), mark.toZ(), mark.color(), mark.text()))
                .toList();
    }
}
