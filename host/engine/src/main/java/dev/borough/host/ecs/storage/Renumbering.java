package dev.borough.host.ecs.storage;

import dev.borough.api.ecs.Prefab;
import dev.borough.host.ecs.type.Columns;
import java.util.List;
import java.util.function.LongUnaryOperator;

/** Gives entities new handles, in the order of their rows and without gaps, so that the table of slots can shrink. */
public final class Renumbering {
    private Renumbering() {}

    /**
     * The city's own entity and its prefabs keep theirs. References in columns follow, and any other old handle is stale.
     *
     * @return the way from an old handle to the new one
     */
    public static LongUnaryOperator apply(Storage storage) {
        Slots slots = storage.slots;
        Slots old = slots.copy();
        slots.reissue(Filter.of(storage, List.of(), List.of(Prefab.class, CityTag.class))
                .chunks());
        LongUnaryOperator translate = handle -> {
            int location = old.locate(handle);
            return location != 0 ? slots.handle(storage.chunkAt(location).indices[Chunk.rowOf(location)]) : handle;
        };
        for (Chunk chunk : storage.allChunks()) {
            for (Columns columns : chunk.columns) columns.remap(0, chunk.size, translate);
        }
        return translate;
    }
}
