package dev.borough.host.ecs.access;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Search;
import dev.borough.api.placeholder.Placeholder;
import dev.borough.api.placeholder.Transform;
import dev.borough.host.ecs.storage.Cells;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Filter;
import dev.borough.host.ecs.type.Columns;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Searches each matching chunk through its {@link Cells}, so that a change costs only the chunk that it was in. */
final class PlaceSearch extends Route<Transform> implements Search {
    private static final float FIRST_REACH = 16;

    /** Is given a matching row that is inside the box. */
    private interface Finder {
        void found(Chunk chunk, int row, float x, float z);
    }

    private final Filter filter;
    private final int xColumn = binding.type.schema.indexOf("x");
    private final int zColumn = binding.type.schema.indexOf("z");

    PlaceSearch(Access access, Class<?>[] withAll) {
        super(access, Transform.class, Form.VALUE, false);
        filter = new QueryDraft(access)
                .read(Transform.class)
                .withAll(Stream.of(withAll)
                        .filter(type -> type != Transform.class)
                        .toArray(Class<?>[]::new))
                .withNone(Placeholder.class)
                .build()
                .filter;
    }

    @Override
    public List<Entity> within(float x, float z, float radius) {
        List<Entity> found = new ArrayList<>();
        find(x - radius, z - radius, x + radius, z + radius, (chunk, row, atX, atZ) -> {
            if (square(atX - x, atZ - z) <= square(radius, 0)) found.add(access.storage.entity(chunk, row));
        });
        return found;
    }

    @Override
    public List<Entity> inBox(float minX, float minZ, float maxX, float maxZ) {
        List<Entity> found = new ArrayList<>();
        find(minX, minZ, maxX, maxZ, (chunk, row, x, z) -> found.add(access.storage.entity(chunk, row)));
        return found;
    }

    @Override
    public Entity nearest(float x, float z, float reach) {
        for (float step = FIRST_REACH; ; step *= 4) {
            float radius = Math.min(step, reach);
            Nearest nearest = new Nearest(x, z, square(radius, 0));
            find(x - radius, z - radius, x + radius, z + radius, nearest);
            if (nearest.entity.isNone() && radius < reach) continue;
            return nearest.entity;
        }
    }

    private final class Nearest implements Finder {
        private final float fromX;
        private final float fromZ;
        private double least;
        private Entity entity = Entity.NONE;

        Nearest(float fromX, float fromZ, double most) {
            this.fromX = fromX;
            this.fromZ = fromZ;
            least = Math.nextUp(most);
        }

        @Override
        public void found(Chunk chunk, int row, float x, float z) {
            double distance = square(x - fromX, z - fromZ);
            if (distance >= least) return;
            least = distance;
            entity = access.storage.entity(chunk, row);
        }
    }

    private static double square(double x, double z) {
        return x * x + z * z;
    }

    private void find(float minX, float minZ, float maxX, float maxZ, Finder finder) {
        access.requireRead(claim, this);
        for (Filter.Match match : matches()) {
            for (int c = 0; c < match.archetype.chunkCount(); c++) {
                Chunk chunk = match.archetype.chunk(c);
                Columns places = chunk.columns[match.positions[0]];
                float[] xs = (float[]) places.arrays[xColumn];
                float[] zs = (float[]) places.arrays[zColumn];
                IntConsumer test = row -> {
                    if (xs[row] >= minX
                            && xs[row] <= maxX
                            && zs[row] >= minZ
                            && zs[row] <= maxZ
                            && filter.accepts(match, chunk, row)) finder.found(chunk, row, xs[row], zs[row]);
                };
                if (access.isWriting(places)) IntStream.range(0, chunk.size()).forEach(test);
                else Cells.of(chunk, xs, zs, places.version).visit(minX, minZ, maxX, maxZ, test);
            }
        }
    }

    /** Hooks and parallel loops search from several threads. */
    private synchronized List<Filter.Match> matches() {
        return filter.matches();
    }
}
