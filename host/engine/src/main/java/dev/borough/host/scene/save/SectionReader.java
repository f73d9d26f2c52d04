package dev.borough.host.scene.save;

import static java.util.Objects.requireNonNull;

import dev.borough.host.ecs.storage.Archetype;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Slots;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Elements;
import dev.borough.host.ecs.type.Field;
import dev.borough.host.ecs.type.Rows;
import dev.borough.host.ecs.type.Schema;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Reads a section into an empty storage, whose types may have gained fields and constants since. */
final class SectionReader {
    private final DataInputStream in;
    private final Storage storage;
    private final List<Schema> schemas;

    SectionReader(DataInputStream in, Storage storage, List<Schema> schemas) {
        this.in = in;
        this.storage = storage;
        this.schemas = schemas;
    }

    void read() throws IOException {
        storage.slots.restore(Wire.readInts(in, Slots.MOST_ENTITIES), Wire.readInts(in, Slots.MOST_ENTITIES));
        for (int archetypes = in.readInt(); archetypes > 0; archetypes--) {
            List<Schema> saved = IntStream.of(Wire.readInts(in, schemas.size()))
                    .mapToObj(schemas::get)
                    .toList();
            Archetype archetype =
                    storage.archetypes.of(saved.stream().map(this::typeOf).toList());
            for (int chunks = in.readInt(); chunks > 0; chunks--) {
                Chunk chunk = storage.restore(archetype, Wire.readInts(in, Chunk.ROWS));
                Wire.read(in, chunk.stableIds, chunk.size());
                for (Schema schema : saved) read(schema, chunk);
            }
        }
    }

    private ComponentType typeOf(Schema schema) {
        return requireNonNull(storage.registry.find(schema.id()));
    }

    private void read(Schema saved, Chunk chunk) throws IOException {
        ComponentType type = typeOf(saved);
        Columns columns = chunk.get(type);
        columns.version = in.readLong();
        if (type.isDerived) {
            Arrays.fill(type.offFlags(columns), (byte) 1);
            return;
        }
        if (saved.is(Schema.Trait.ENABLEABLE)) Wire.read(in, type.offFlags(columns), chunk.size());
        if (!type.isBuffer) readFields(saved, type, columns, chunk.size());
        for (int row = 0; type.isBuffer && row < chunk.size(); row++) {
            int count = in.readInt();
            if (count == 0) continue;
            Elements elements = type.elementsFor(columns, row);
            elements.extend(count);
            readFields(saved, type, elements.columns, count);
        }
    }

    private void readFields(Schema saved, ComponentType type, Columns columns, int count) throws IOException {
        List<Field> fields = type.schema.fields();
        for (int column = 0; column < fields.size(); column++) {
            if (saved.indexOf(fields.get(column).name()) < 0)
                Rows.fill(type.fieldDefaults.arrays[column], 0, columns.arrays[column], 0, count);
        }
        for (Field old : saved.fields()) {
            int column = type.schema.indexOf(old.name());
            Object array = columns.arrays[column];
            Wire.read(in, array, count);
            if (old.constants().equals(fields.get(column).constants())) continue;
            for (int row = 0; row < count; row++) fields.get(column).set(array, row, old.get(array, row));
        }
    }
}
