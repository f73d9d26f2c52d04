package dev.borough.host.scene.save;

import dev.borough.host.ecs.storage.Archetype;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Slots;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Evolution;
import dev.borough.host.scene.codec.Block;
import dev.borough.host.scene.codec.Pieces;
import dev.borough.host.scene.codec.Wire;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The block that says where entities go: the slots, the defaults of each component, and each archetype with its chunks. */
final class Plan {
    private Plan() {}

    static byte[] write(Storage storage, List<ComponentType> types) {
        Wire out = new Wire(new byte[1 << 12]);
        int[] generations = storage.slots.generations();
        for (int[] slots : List.of(generations, storage.slots.freeSlots())) {
            out.putInt(slots.length);
            out.putSteps(slots);
        }
        for (ComponentType type : types) {
            for (int i = 0; i < type.schema.fields().size(); i++) out.put(type.fieldDefaults.arrays[i], 1);
        }
        Set<ComponentType> written = new HashSet<>(types);
        List<Archetype> archetypes = storage.archetypes.all().stream()
                .filter(archetype -> written.containsAll(List.of(archetype.types)))
                .toList();
        out.putInt(archetypes.size());
        for (Archetype archetype : archetypes) {
            Pieces.putTypes(out, archetype.types);
            out.putInt(archetype.chunkCount());
            for (int c = 0; c < archetype.chunkCount(); c++) {
                out.putInt(archetype.chunk(c).id);
                out.putInt(archetype.chunk(c).size());
                for (Columns columns : archetype.chunk(c).columns) out.putLong(columns.version);
            }
        }
        return Block.pack(out);
    }

    /**
     * @param withChunks false if rows will arrive wherever there is room
     * @return the chunks, yet to be filled, by their saved ids
     */
    static Int2ObjectMap<Chunk> read(byte[] block, Storage storage, Pieces pieces, boolean withChunks) {
        Wire in = Block.unpack(block);
        int slots = in.getInt(Slots.MOST_ENTITIES);
        if (slots > Runtime.getRuntime().maxMemory() / (4 * Long.BYTES)) throw new Save.TooLarge();
        storage.slots.restore(in.getSteps(new int[slots]), in.getSteps(new int[in.getInt(slots)]));
        for (Evolution evolution : storage.registry.evolutions()) {
            Columns defaults = evolution.saved.newElements(1);
            for (Object array : defaults.arrays) in.get(array, 1);
            Pieces.requireSound(evolution.saved.schema, defaults, 1);
            evolution.keepDefaults(defaults);
        }
        Int2ObjectMap<Chunk> chunks = new Int2ObjectOpenHashMap<>();
        long rows = 0;
        long bytes = 0;
        for (int archetypes = in.getCount(); archetypes > 0; archetypes--) {
            ComponentType[] types = pieces.getTypes(in);
            Archetype archetype = storage.archetypes.of(List.of(types));
            for (int left = in.getCount(); left > 0; left--) {
                int id = in.getInt(Integer.MAX_VALUE);
                int size = in.getInt(Chunk.ROWS);
                rows += size;
                Wire.require(size > 0 && rows < storage.slots.size());
                if (withChunks)
                    bytes += size
                            * Stream.of(types).mapToLong(type -> type.width).sum();
                if (bytes > Runtime.getRuntime().maxMemory()) throw new Save.TooLarge();
                Chunk chunk = withChunks ? storage.restore(archetype, size) : null;
                for (ComponentType type : types) {
                    long version = in.getLong();
                    if (chunk != null) chunk.get(type).version = version;
                }
                if (chunk != null) chunks.put(id, chunk);
            }
        }
        return chunks;
    }
}
