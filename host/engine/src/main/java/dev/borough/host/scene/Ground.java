package dev.borough.host.scene;

import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.List;

/** Which square metres are taken by water, roads and lots. */
final class Ground {
    static final int MOST_SQUARE_KILOMETRES = 1000;
    private static final int TILE_BITS = 6;
    private static final int MOST_TILES = (MOST_SQUARE_KILOMETRES * 1_000_000) >> (2 * TILE_BITS);

    private interface Cells {
        /** Is given the bits of one row of a tile, and says whether to go on. */
        boolean visit(long tile, int row, long bits);
    }

    /** A tile is 64 rows of 64 cells. */
    private final Long2ObjectOpenHashMap<long[]> tiles = new Long2ObjectOpenHashMap<>();

    boolean isFull() {
        return tiles.size() > MOST_TILES;
    }

    void take(Polygon outline) {
        scan(outline, (tile, row, bits) -> {
            tiles.computeIfAbsent(tile, key -> new long[Long.SIZE])[row] |= bits;
            return !isFull();
        });
    }

    void take(List<Point> line, double width) {
        Polygon.along(line, width).forEach(this::take);
    }

    boolean isFree(Polygon outline) {
        return scan(outline, this::isFree);
    }

    boolean isFree(Point point) {
        int x = (int) Math.floor(point.x());
        int z = (int) Math.floor(point.z());
        return isFree(tile(x, z), z & (Long.SIZE - 1), 1L << x);
    }

    private boolean isFree(long tile, int row, long bits) {
        long[] rows = tiles.get(tile);
        return rows == null || (rows[row] & bits) == 0;
    }

    /** Visits the cells whose centres are inside. Returns whether it got to the end. */
    private static boolean scan(Polygon outline, Cells cells) {
        for (int z = (int) Math.round(outline.minZ); z + 0.5 < outline.maxZ; z++) {
            int[] edges = outline.edgesAt(z + 0.5);
            for (int i = 0; i < edges.length; i += 2) {
                int end = (int) Math.round(outline.xAt(edges[i + 1], z + 0.5));
                for (int x = (int) Math.round(outline.xAt(edges[i], z + 0.5)); x < end; ) {
                    int count = Math.min(end - x, Long.SIZE - (x & (Long.SIZE - 1)));
                    if (!cells.visit(tile(x, z), z & (Long.SIZE - 1), (-1L >>> -count) << x)) return false;
                    x += count;
                }
            }
        }
        return true;
    }

    private static long tile(int x, int z) {
        return ((long) (x >> TILE_BITS) << 32) + (z >> TILE_BITS);
    }
}
