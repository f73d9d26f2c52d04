package dev.borough.host.placeholder;

import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.Node;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.api.placeholder.Strip;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.scene.Polygon;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** Finds the areas that contain a point, through a grid over their bounds. */
final class Areas {
    private static final int MOST_CELLS_A_SIDE = 256;

    private record Area(Entity entity, long stableId, Polygon outline) {}

    private final Long2ObjectOpenHashMap<List<Area>> cells = new Long2ObjectOpenHashMap<>();
    private final double cellSize;

    Areas(Parts parts) {
        List<Area> areas = new ArrayList<>();
        for (Chunk chunk :
                parts.living(List.of(PrefabRef.class, Node.class), Strip.class).chunks()) {
            for (int row = 0; row < chunk.size(); row++) {
                Entity entity = parts.storage.entity(chunk, row);
                Polygon outline = Polygon.of(parts.node.list(entity));
                if (outline.size() >= 3 && Double.isFinite(outline.span()))
                    areas.add(new Area(entity, chunk.stableIds[row], outline));
            }
        }
        areas.sort(Comparator.comparingLong(Area::stableId));
        DoubleSummaryStatistics spans =
                areas.stream().mapToDouble(area -> area.outline.span()).summaryStatistics();
        cellSize = Math.max(1, Math.max(spans.getAverage(), spans.getMax() / MOST_CELLS_A_SIDE));
        areas.forEach(this::add);
    }

    private void add(Area area) {
        Polygon outline = area.outline;
        for (long x = cell(outline.minX); x <= cell(outline.maxX); x++) {
            for (long z = cell(outline.minZ); z <= cell(outline.maxZ); z++) {
                cells.computeIfAbsent(key(x, z), key -> new ArrayList<>()).add(area);
            }
        }
    }

    /** In the order of their stable ids, which no order of the map changes. */
    List<Entity> at(float x, float z, Entity except) {
        return cells.getOrDefault(key(cell(x), cell(z)), List.of()).stream()
                .filter(area -> area.outline.contains(x, z) && !area.entity.equals(except))
                .map(Area::entity)
                .toList();
    }

    private int cell(double metres) {
        return (int) Math.floor(metres / cellSize);
    }

    private static long key(long x, long z) {
        return (x << 32) + z;
    }
}
