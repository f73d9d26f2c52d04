package dev.borough.host.ecs.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.stream.IntStream;

/** Checks what {@link Storage} says of itself. */
public final class Invariants {
    private Invariants() {}

    public static void check(Storage storage) {
        BitSet living = new BitSet();
        for (Archetype archetype : storage.archetypes.all()) {
            assertThat(archetype.chunks.subList(0, Math.min(archetype.firstOpen, archetype.chunks.size())))
                    .allMatch(chunk -> chunk.size == Chunk.ROWS);
            archetype.chunks.forEach(chunk -> check(storage, archetype, chunk, living));
        }
        assertThat(IntStream.range(0, storage.slots.size())
                        .filter(slot -> living.get(slot) == (storage.slots.locate(storage.slots.handle(slot)) == 0)))
                .as("slots that point nowhere, or at another's row")
                .isEmpty();
        int[] free = storage.slots.freeSlots();
        assertThat(IntStream.of(free)
                        .filter(slot -> !living.get(slot))
                        .distinct()
                        .count())
                .as("free slots")
                .isEqualTo(free.length);
    }

    private static void check(Storage storage, Archetype archetype, Chunk chunk, BitSet living) {
        assertThat(chunk.size).isBetween(1, chunk.capacity());
        assertThat(chunk.archetype).isSameAs(archetype);
        assertThat(storage.chunkAt(chunk.location(0))).isSameAs(chunk);
        assertThat(storage.registry.types())
                .allMatch(type -> storage.index(type).at(chunk.location(0)) == chunk.find(type));
        assertThat(chunk.columns).allMatch(columns -> columns.capacity() == chunk.capacity());
        for (int row = 0; row < chunk.size; row++) {
            if (storage.slots.locate(storage.entity(chunk, row).handle()) != chunk.location(row))
                throw new AssertionError("a row's slot points elsewhere");
            living.set(chunk.indices[row]);
        }
    }
}
