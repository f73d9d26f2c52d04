package dev.borough.view.live;

import dev.borough.host.game.City;
import dev.borough.host.game.Inspector;
import dev.borough.view.figure.Figure;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** The binary messages, which the page's socket.js reads. Each starts with its kind, and all numbers are little-endian. */
@SuppressWarnings("ByteBufferBackingArray") // Each is allocated here, whole.
final class Packets {
    private static final int TERRAIN = 1;
    private static final int TILE = 2;
    private static final int OUTLINES = 3;
    private static final int MOVERS = 4;
    private static final int RASTER = 5;
    private static final int GHOSTS = 6;

    private static final int FIGURE_BYTES = 28;
    private static final int MOST_SAMPLES_A_SIDE = 320;
    private static final int MOST_CELLS_A_SIDE = 1024;

    private Packets() {}

    private static ByteBuffer start(int kind, int bytes) {
        return ByteBuffer.allocate(Integer.BYTES + bytes)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(kind);
    }

    static byte[] terrain(City city, Inspector.Bounds bounds) {
        float width = bounds.maxX() - bounds.minX();
        float depth = bounds.maxZ() - bounds.minZ();
        float step = Math.max(12, Math.max(width, depth) / MOST_SAMPLES_A_SIDE);
        int columns = (int) Math.ceil(width / step);
        int rows = (int) Math.ceil(depth / step);
        ByteBuffer out = start(TERRAIN, 24 + Float.BYTES * (columns + 1) * (rows + 1));
        out.putInt(columns)
                .putInt(rows)
                .putFloat(bounds.minX())
                .putFloat(bounds.minZ())
                .putFloat(width)
                .putFloat(depth);
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++)
                out.putFloat(
                        city.groundAt(bounds.minX() + width * column / columns, bounds.minZ() + depth * row / rows));
        }
        return out.array();
    }

    static byte[] tile(int x, int z, List<Figure> figures) {
        ByteBuffer out =
                start(TILE, 8 + FIGURE_BYTES * figures.size()).putInt(x).putInt(z);
        figures.forEach(figure -> put(out, figure));
        return out.array();
    }

    static byte[] ghosts(boolean isRefused, List<Figure> figures) {
        ByteBuffer out = start(GHOSTS, 4 + FIGURE_BYTES * figures.size()).putInt(isRefused ? 1 : 0);
        figures.forEach(figure -> put(out, figure));
        return out.array();
    }

    /** Each has a number before it, by which the page follows it from one picture to the next. */
    static byte[] movers(List<Figure> figures) {
        ByteBuffer out = start(MOVERS, (4 + FIGURE_BYTES) * figures.size());
        figures.forEach(figure -> put(out.putInt(numberOf(figure.handle())), figure));
        return out.array();
    }

    static int numberOf(long handle) {
        return (int) (handle ^ (handle >>> 32 << 26));
    }

    static byte[] outlines(List<Figure> figures) {
        ByteBuffer out = start(
                OUTLINES,
                figures.stream()
                        .mapToInt(
                                figure -> FIGURE_BYTES + 4 + 8 * figure.nodes().size())
                        .sum());
        for (Figure figure : figures) {
            put(out, figure).putInt(figure.nodes().size());
            figure.nodes().forEach(node -> out.putFloat(node.x).putFloat(node.z));
        }
        return out.array();
    }

    /** A grid that is too large for a texture is sampled. */
    static byte[] raster(Inspector.Raster grid) {
        int step = 1 + (Math.max(grid.columns(), grid.rows()) - 1) / MOST_CELLS_A_SIDE;
        int columns = Math.max(1, grid.columns() / step);
        int rows = Math.max(1, grid.rows() / step);
        ByteBuffer out = start(RASTER, 12 + columns * rows)
                .putInt(columns)
                .putInt(rows)
                .putFloat((float) grid.cellSize() * step);
        for (int i = 0; i < columns * rows; i++)
            out.put((byte) (255 * grid.values().applyAsDouble((i / columns * grid.columns() + i % columns) * step)));
        return out.array();
    }

    @SuppressWarnings("EnumOrdinal") // The page is of the same build, and lists the shapes in the same order.
    private static ByteBuffer put(ByteBuffer out, Figure figure) {
        out.putFloat(figure.x()).putFloat(figure.y()).putFloat(figure.z()).putShort((short)
                (figure.yaw() % 360 / 360 * 65_536));
        out.putShort(size(figure.width())).putShort(size(figure.depth())).putShort(size(figure.height()));
        return out.putInt(figure.shape().ordinal() << 24 | figure.color())
                .putInt(figure.traits() << 24 | figure.accent());
    }

    /** In twentieths of a metre. */
    private static short size(float metres) {
        return (short) Math.max(0, Math.min(65_535, Math.round(metres * 20)));
    }
}
