package dev.borough.host.scene;

import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.Node;
import dev.borough.api.placeholder.Strip;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Storage;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The areas, roads and rivers as they were at one moment, in a grid over their bounds. */
public final class Areas {
    private static final int MOST_CELLS_A_SIDE = 256;

    /** An area, or one stretch of a strip. */
    private record Patch(Entity entity, long stableId, Polygon outline) {}

    private final Long2ObjectOpenHashMap<List<Patch>> cells = new Long2ObjectOpenHashMap<>();
    private final double cellSize;

    Areas(Storage storage, List<Chunk> chunks) {
        Column<Node> nodes = new Column<>(storage, Node.class);
        Column<Strip> strips = new Column<>(storage, Strip.class);
        List<Patch> patches = new ArrayList<>();
        for (Chunk chunk : chunks) {
            for (int row = 0; row < chunk.size(); row++) {
                Entity entity = storage.entity(chunk, row);
                for (Polygon outline : outlines(nodes.list(entity), strips.find(entity))) {
                    if (outline.size() >= 3 && Double.isFinite(outline.span()))
                        patches.add(new Patch(entity, chunk.stableIds[row], outline));
                }
            }
        }
        patches.sort(Comparator.comparingLong(Patch::stableId));
        DoubleSummaryStatistics spans =
                patches.stream().mapToDouble(patch -> patch.outline.span()).summaryStatistics();
        cellSize = Math.max(1, Math.max(spans.getAverage(), spans.getMax() / MOST_CELLS_A_SIDE));
        patches.forEach(this::add);
    }

    private static List<Polygon> outlines(List<Node> nodes, @Nullable Strip strip) {
        List<Point> points =
                nodes.stream().map(node -> new Point(node.x, node.z)).toList();
        return strip == null ? List.of(new Polygon(points)) : Polygon.along(points, strip.width);
    }

    private void add(Patch patch) {
        Polygon outline = patch.outline;
        for (long x = cell(outline.minX); x <= cell(outline.maxX); x++) {
            for (long z = cell(outline.minZ); z <= cell(outline.maxZ); z++) {
                cells.computeIfAbsent(key(x, z), key -> new ArrayList<>()).add(patch);
            }
        }
    }

    /** In the order of their stable ids, which no order of the map changes. */
    public List<Entity> at(float x, float z, Entity except) {
        List<Entity> found = new ArrayList<>();
        for (Patch patch : cells.getOrDefault(key(cell(x), cell(z)), List.of())) {
            if (patch.outline.contains(x, z) && !patch.entity.equals(except) && !found.contains(patch.entity))
                found.add(patch.entity);
        }
        return found;
    }

    private int cell(double metres) {
        return (int) Math.floor(metres / cellSize);
    }

    private static long key(long x, long z) {
        return (x << 32) + z;
    }
}
