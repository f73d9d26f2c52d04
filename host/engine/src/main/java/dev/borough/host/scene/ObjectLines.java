package dev.borough.host.scene;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.gson.stream.JsonWriter;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Prefab;
import dev.borough.api.placeholder.MapKey;
import dev.borough.api.placeholder.Node;
import dev.borough.api.placeholder.Origin;
import dev.borough.api.placeholder.Owner;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.api.placeholder.Transform;
import dev.borough.host.data.PrefabTable;
import dev.borough.host.ecs.access.Workers;
import dev.borough.host.ecs.storage.Archetype;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Filter;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Elements;
import dev.borough.host.ecs.type.Field;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a city's objects as JSON Lines, in the order of their stable ids, so that equal cities give equal files. */
public final class ObjectLines {
    private static final Set<Class<?>> SHOWN_APART =
            Set.of(PrefabRef.class, Transform.class, Owner.class, Node.class, MapKey.class, Origin.class);

    private static final int BLOCK_LINES = 1024;

    /** A {@code StringWriter} without its lock, which would be taken sixty times a line. */
    private static final class Lines extends Writer {
        final StringBuilder text = new StringBuilder();

        @Override
        public void write(int character) {
            text.append((char) character);
        }

        @Override
        public void write(String string, int offset, int length) {
            if (length == string.length()) text.append(string);
            else text.append(string, offset, offset + length);
        }

        @Override
        public void write(char[] characters, int offset, int length) {
            text.append(characters, offset, length);
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }

    private final Map<Archetype, List<ComponentType>> typesById = new ConcurrentHashMap<>();
    private final Storage storage;
    private final PrefabTable prefabs;
    private final Set<ComponentType> apart;
    private final Column<PrefabRef> refs;
    private final Column<Transform> transforms;
    private final Column<Owner> owners;
    private final Column<Node> nodes;
    private final Column<MapKey> keys;
    private final Column<Origin> origins;

    public ObjectLines(Storage storage, PrefabTable prefabs) {
        this.storage = storage;
        this.prefabs = prefabs;
        apart = SHOWN_APART.stream().map(storage.registry::typeOf).collect(toSet());
        refs = new Column<>(storage, PrefabRef.class);
        transforms = new Column<>(storage, Transform.class);
        owners = new Column<>(storage, Owner.class);
        nodes = new Column<>(storage, Node.class);
        keys = new Column<>(storage, MapKey.class);
        origins = new Column<>(storage, Origin.class);
    }

    public void write(OutputStream bytes, Workers workers) throws IOException {
        LongArrayList ids = new LongArrayList();
        LongArrayList handles = new LongArrayList();
        for (Chunk chunk : Filter.of(storage, List.of(PrefabRef.class), List.of(Prefab.class))
                .chunks()) {
            for (int row = 0; row < chunk.size(); row++) {
                ids.add(chunk.stableIds[row] ^ Long.MIN_VALUE);
                handles.add(storage.entity(chunk, row).handle());
            }
        }
        LongArrays.radixSort(ids.elements(), handles.elements(), 0, ids.size());
        byte[][] blocks = new byte[4 * workers.threads()][];
        for (int done = 0; done < handles.size(); done += blocks.length * BLOCK_LINES) {
            int first = done;
            workers.run(blocks.length, i -> blocks[i] = block(handles, first + i * BLOCK_LINES));
            for (byte[] block : blocks) bytes.write(block);
        }
    }

    private byte[] block(LongArrayList handles, int from) {
        Lines lines = new Lines();
        for (int i = from; i < Math.min(from + BLOCK_LINES, handles.size()); i++)
            line(new Entity(handles.getLong(i)), lines).append('\n');
        return lines.text.toString().getBytes(UTF_8);
    }

    public String lineOf(Entity object) {
        return line(object, new Lines()).toString();
    }

    private StringBuilder line(Entity entity, Lines out) {
        try {
            object(new JsonWriter(out), entity);
            return out.text;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void object(JsonWriter json, Entity entity) throws IOException {
        reference(json.beginObject().name("id"), entity);
        MapKey key = keys.find(entity);
        if (key != null) json.name("key").value(key.key);
        reference(json.name("prefab"), requireNonNull(refs.find(entity)).prefab);
        Transform transform = transforms.find(entity);
        if (transform != null) {
            point(json.name("position"), transform.x, transform.y, transform.z);
            value(json.name("yaw"), transform.yaw);
            if (transform.pitch != 0) value(json.name("pitch"), transform.pitch);
            if (transform.roll != 0) value(json.name("roll"), transform.roll);
        }
        Owner owner = owners.find(entity);
        if (owner != null && storage.exists(owner.entity)) reference(json.name("owner"), owner.entity);
        if (nodes.has(entity)) {
            json.name("nodes").beginArray();
            for (Node node : nodes.list(entity)) point(json, node.x, node.y, node.z);
            json.endArray();
        }
        Origin origin = origins.find(entity);
        if (origin != null && storage.exists(origin.placeholder))
            reference(json.name("placeholder"), origin.placeholder);
        if (origin != null) json.name("seed").value(origin.randomSeed);
        components(json.name("components"), storage.slots.locate(entity.handle()));
        json.endObject();
    }

    private void components(JsonWriter json, int location) throws IOException {
        Chunk chunk = storage.chunkAt(location);
        int row = Chunk.rowOf(location);
        json.beginObject();
        List<ComponentType> types = typesById.computeIfAbsent(
                chunk.archetype(),
                archetype -> Stream.of(archetype.types)
                        .filter(type -> !type.isDerived)
                        .sorted(Comparator.comparing(ComponentType::id))
                        .toList());
        for (ComponentType type : types) {
            if (apart.contains(type)) continue;
            json.name(type.id());
            if (type.isBuffer) elements(json, type, chunk.get(type).elements(row));
            else fields(json, type, chunk.get(type), row);
        }
        json.endObject();
        List<String> off = new ArrayList<>();
        for (ComponentType type : types) {
            if (!Filter.isOn(type, chunk, row)) off.add(type.id());
        }
        if (off.isEmpty()) return;
        json.name("switchedOff").beginArray();
        for (String id : off) json.value(id);
        json.endArray();
    }

    private void elements(JsonWriter json, ComponentType type, @Nullable Elements elements) throws IOException {
        json.beginArray();
        for (int i = 0; elements != null && i < elements.size(); i++) fields(json, type, elements.columns, i);
        json.endArray();
    }

    private void fields(JsonWriter json, ComponentType type, Columns columns, int row) throws IOException {
        json.beginObject();
        for (int i = 0; i < type.schema.fields().size(); i++) {
            Field field = type.schema.fields().get(i);
            value(json.name(field.name()), field.get(columns.arrays[i], row));
        }
        json.endObject();
    }

    private void point(JsonWriter json, float x, float y, float z) throws IOException {
        value(json.beginArray(), x);
        value(json, y);
        value(json, z);
        json.endArray();
    }

    /** JSON has no NaN or infinity, so those are written as text. */
    private void value(JsonWriter json, @Nullable Object value) throws IOException {
        if (value instanceof Entity entity) reference(json, entity);
        else if (value instanceof Boolean truth) json.value(truth);
        else if (value instanceof Number number && Double.isFinite(number.doubleValue())) number(json, number);
        else json.value(value == null ? null : value.toString());
    }

    private static void number(JsonWriter json, Number number) throws IOException {
        String text = number.toString();
        json.jsonValue(text.endsWith(".0") ? text.substring(0, text.length() - 2) : text);
    }

    /** A prefab's id, another entity's stable id, or null if it is gone. */
    private void reference(JsonWriter json, Entity entity) throws IOException {
        json.value(storage.exists(entity) ? prefabs.nameOf(entity, storage) : null);
    }
}
