package dev.borough.host.scene.save;

import dev.borough.host.ecs.storage.Archetype;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Elements;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** Writes a storage's slots, then each archetype with its chunks. {@link SectionReader} is its mirror. */
final class SectionWriter {
    private SectionWriter() {}

    static void write(DataOutputStream out, Storage storage) throws IOException {
        for (int[] slots : List.of(storage.slots.generations(), storage.slots.freeSlots()))
            Wire.writeInts(out, slots, slots.length);
        out.writeInt(storage.archetypes.size());
        for (Archetype archetype : storage.archetypes.all()) {
            Wire.writeInts(
                    out, Stream.of(archetype.types).mapToInt(type -> type.index).toArray(), archetype.types.length);
            out.writeInt(archetype.chunkCount());
            for (int c = 0; c < archetype.chunkCount(); c++) write(out, archetype.chunk(c));
        }
    }

    private static void write(DataOutputStream out, Chunk chunk) throws IOException {
        Wire.writeInts(out, chunk.indices, chunk.size());
        Wire.write(out, chunk.stableIds, chunk.size());
        for (ComponentType type : chunk.archetype().types) {
            Columns columns = chunk.get(type);
            out.writeLong(columns.version);
            if (type.isDerived) continue;
            if (type.offColumn >= 0) Wire.write(out, type.offFlags(columns), chunk.size());
            if (!type.isBuffer) writeFields(out, type, columns, chunk.size());
            for (int row = 0; type.isBuffer && row < chunk.size(); row++) {
                Elements elements = columns.elements(row);
                out.writeInt(elements == null ? 0 : elements.size());
                if (elements != null) writeFields(out, type, elements.columns, elements.size());
            }
        }
    }

    private static void writeFields(DataOutputStream out, ComponentType type, Columns columns, int count)
            throws IOException {
        for (int i = 0; i < type.schema.fields().size(); i++) Wire.write(out, columns.arrays[i], count);
    }
}
