package dev.borough.host.ecs.storage;

import dev.borough.host.ecs.type.ComponentType;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A set of component types, and the chunks of the entities that have exactly those. */
public final class Archetype {
    /** Its place among the storage's archetypes, which is the order in which queries visit them. */
    public final int id;

    /** Sorted by index. */
    public final ComponentType[] types;

    /** Whether its entities are the host's own, which no command may destroy. */
    public final boolean isReserved;

    /** Whether only a filter that names its hidden type finds it. */
    public final boolean isHidden;

    final List<Chunk> chunks = new ArrayList<>();

    /** The archetype with one type more or less, by that type's index. */
    final Int2ObjectOpenHashMap<Archetype> neighbours = new Int2ObjectOpenHashMap<>(4);

    /** No chunk before this one has room. */
    int firstOpen;

    private final int[] indices;

    Archetype(int id, List<ComponentType> types, boolean isReserved, boolean isHidden) {
        this.isHidden = isHidden;
        this.id = id;
        this.types = types.toArray(ComponentType[]::new);
        this.isReserved = isReserved;
        indices = types.stream().mapToInt(type -> type.index).toArray();
    }

    /** The type's place in {@link #types}, or a negative number. */
    public int positionOf(ComponentType type) {
        return Arrays.binarySearch(indices, type.index);
    }

    public boolean has(ComponentType type) {
        return positionOf(type) >= 0;
    }

    public int chunkCount() {
        return chunks.size();
    }

    public Chunk chunk(int position) {
        return chunks.get(position);
    }

    @Override
    public String toString() {
        return Arrays.toString(types);
    }
}
