package dev.borough.host.ecs.access;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ghost.GhostField;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Storage;
import java.util.Objects;

/** On the city's own entity: the ground that grids cover, in metres. It never changes once the map has been read. */
@Component("borough:extent")
public final class Extent {
    @GhostField
    public float minX;

    @GhostField
    public float minZ;

    @GhostField
    public float maxX = 1024;

    @GhostField
    public float maxZ = 1024;

    /** The city's, or the default if it has none. */
    public static Extent of(Storage storage, Entity city) {
        return Objects.requireNonNullElseGet(new Column<>(storage, Extent.class).find(city), Extent::new);
    }

    public int columns(int cellSize) {
        return (int) Math.ceil((maxX - minX) / cellSize);
    }

    public int rows(int cellSize) {
        return (int) Math.ceil((maxZ - minZ) / cellSize);
    }

    public boolean contains(float x, float z) {
        return x >= minX && x <= maxX && z >= minZ && z <= maxZ;
    }

    /** Grows in whole steps, so that moving one object seldom changes it. */
    public void include(float x, float z) {
        if (contains(x, z)) return;
        minX = Math.min(minX, below(x));
        minZ = Math.min(minZ, below(z));
        maxX = Math.max(maxX, -below(-x));
        maxZ = Math.max(maxZ, -below(-z));
    }

    private static float below(float metres) {
        return 32 * (float) Math.floor(metres / 32);
    }
}
