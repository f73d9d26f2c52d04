package dev.borough.host.scene.section;

import dev.borough.api.ecs.Entity;
import dev.borough.api.save.SceneSection;
import dev.borough.host.ecs.storage.Piece;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One cell of the map, or at index 0 all that is city-wide. */
public final class Section {
    public final int index;
    public final int cellX;
    public final int cellZ;
    public Entity meta = Entity.NONE;
    public SceneSection.State state = SceneSection.State.LOADED;

    /** While it is loading, the tick in which it arrives. */
    public long due;

    /** How many it held when it was made, or last unloaded. */
    public int entities;

    @Nullable
    CompletableFuture<List<Piece>> reading;

    public Section(int index, int cellX, int cellZ) {
        this.index = index;
        this.cellX = cellX;
        this.cellZ = cellZ;
    }

    /** Whether its entities are in the world. */
    public boolean isLoaded() {
        return state == SceneSection.State.LOADED || state == SceneSection.State.UNLOAD_REQUESTED;
    }
}
