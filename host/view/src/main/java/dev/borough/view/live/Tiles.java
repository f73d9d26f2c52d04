package dev.borough.view.live;

import dev.borough.view.figure.Figure;
import dev.borough.view.figure.Figures;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The squares of the map that a page has in view, each at a level of detail. Far off, small things are left out and a few wide trees stand for many. */
final class Tiles implements Figures.Sieve {
    static final int METRES = 512;

    private static final int MOST_TILES = 1024;

    // By level.
    private static final int[] ONE_TREE_IN = {1, 1, 4, 16};
    private static final float[] WIDER = {1, 1, 1.7f, 3};
    private static final float[] SMALLEST = {0, 2.5f, 6, 10};

    private final Long2IntOpenHashMap levels = new Long2IntOpenHashMap();

    /** @param wanted as in {@link Request#tiles} */
    Tiles(int[] wanted) {
        levels.defaultReturnValue(-1);
        for (int i = 0; i + 2 < wanted.length && levels.size() < MOST_TILES; i += 3)
            levels.put(key(wanted[i], wanted[i + 1]), Math.max(0, Math.min(WIDER.length - 1, wanted[i + 2])));
    }

    private static long key(int x, int z) {
        return (long) x << 32 | Integer.toUnsignedLong(z);
    }

    private static long keyAt(float x, float z) {
        return key((int) Math.floor(x / METRES), (int) Math.floor(z / METRES));
    }

    @Override
    public boolean wants(float x, float z, int seed, boolean isTree) {
        int level = levels.get(keyAt(x, z));
        return level >= 0 && (!isTree || (seed >>> 16) % ONE_TREE_IN[level] == 0);
    }

    /** Whether what moves there can be made out. */
    boolean isNear(float x, float z) {
        int level = levels.get(keyAt(x, z));
        return level == 0 || level == 1;
    }

    /** A packet for each tile, by its key, of figures that this wanted. */
    Map<Long, byte[]> pack(List<Figure> figures) {
        Long2ObjectOpenHashMap<List<Figure>> sorted = new Long2ObjectOpenHashMap<>();
        levels.keySet().forEach((long key) -> sorted.put(key, new ArrayList<>()));
        for (Figure figure : figures) {
            long key = keyAt(figure.x(), figure.z());
            int level = levels.get(key);
            if ((figure.traits() & Figure.TREE) != 0)
                sorted.get(key).add(level < 2 ? figure : figure.changed(WIDER[level], null));
            else if (Math.max(figure.width(), figure.depth()) >= SMALLEST[level])
                sorted.get(key).add(figure);
        }
        Map<Long, byte[]> packets = new HashMap<>();
        sorted.keySet()
                .forEach((long key) -> packets.put(key, Packets.tile((int) (key >> 32), (int) key, sorted.get(key))));
        return packets;
    }
}
