package dev.borough.bench;

import static java.util.Objects.requireNonNull;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import com.esotericsoftware.kryo.unsafe.UnsafeInput;
import com.esotericsoftware.kryo.unsafe.UnsafeOutput;
import dev.borough.api.base.Building;
import dev.borough.api.base.Tree;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.World;
import dev.borough.api.placeholder.Origin;
import dev.borough.api.placeholder.Owner;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.api.placeholder.Transform;
import dev.borough.bench.mod.Task;
import dev.borough.host.game.City;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import net.jpountz.lz4.LZ4BlockInputStream;
import net.jpountz.lz4.LZ4BlockOutputStream;
import net.jpountz.lz4.LZ4Factory;
import org.jspecify.annotations.Nullable;

/**
 * The same objects through Kryo, as fast as it goes: registered classes, fixed field types, no references and unsafe
 * streams. The compressor, the checksum and the way the file is written are Borough's.
 */
final class KryoTrial implements Trial {
    private static final int BLOCK = 1 << 16;
    private static final LZ4Factory LZ4 = LZ4Factory.safeInstance();

    private final Task task;
    private final Kryo kryo = new Kryo();
    private final Path file = Scratch.file();
    private Thing[] things;

    /** An entity. What it lacks is null. */
    public static final class Thing {
        public long handle;
        public long stableId;
        public @Nullable Transform transform;
        public @Nullable PrefabRef prefab;
        public @Nullable Origin origin;
        public @Nullable Owner owner;
        public @Nullable Tree tree;
        public @Nullable Building building;
    }

    KryoTrial(Task task, int entities) {
        this.task = task;
        kryo.register(Entity.class, new Handles());
        kryo.register(Building.Use.class);
        FieldSerializer.FieldSerializerConfig config = new FieldSerializer.FieldSerializerConfig();
        config.setFixedFieldTypes(true);
        config.setVariableLengthEncoding(false);
        for (Class<?> type : List.of(
                Transform.class, PrefabRef.class, Origin.class, Owner.class, Tree.class, Building.class, Thing.class))
            kryo.register(type, new FieldSerializer<>(kryo, type, config));
        kryo.register(Thing[].class);
        List<Thing> all = new ArrayList<>();
        try (City city = SaveTrial.create(entities, 2)) {
            World world = city.world();
            world.query()
                    .read(Transform.class)
                    .read(PrefabRef.class)
                    .read(Origin.class)
                    .optional(Owner.class)
                    .optional(Tree.class)
                    .optional(Building.class)
                    .build()
                    .forEach((entity, transform, prefab, origin, owner, tree, building) -> {
                        Thing thing = new Thing();
                        thing.handle = entity.handle();
                        thing.stableId = world.stableId(entity);
                        thing.transform = transform;
                        thing.prefab = prefab;
                        thing.origin = origin;
                        thing.owner = owner;
                        thing.tree = tree;
                        thing.building = building;
                        all.add(thing);
                    });
        }
        things = all.toArray(Thing[]::new);
        save();
    }

    private void save() {
        dev.borough.host.game.Output.write(file, bytes -> {
            LZ4BlockOutputStream packed =
                    new LZ4BlockOutputStream(bytes, BLOCK, LZ4.fastCompressor(), new CRC32C(), false);
            Output out = new UnsafeOutput(packed, BLOCK);
            kryo.writeObject(out, things);
            out.flush();
            packed.finish();
        });
    }

    private Thing[] load() {
        try (InputStream bytes = new BufferedInputStream(Files.newInputStream(file), BLOCK);
                Input in = new UnsafeInput(
                        LZ4BlockInputStream.newBuilder()
                                .withDecompressor(LZ4.safeDecompressor())
                                .withChecksum(new CRC32C())
                                .build(bytes),
                        BLOCK)) {
            return kryo.readObject(in, Thing[].class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void prepare() {
        if (task == Task.SAVE) Scratch.delete(file);
        else things = new Thing[0];
    }

    @Override
    public void run() {
        if (task == Task.SAVE) save();
        else things = load();
    }

    @Override
    public double result() {
        return Stream.of(task == Task.SAVE ? load() : things)
                .mapToDouble(thing -> Math.abs(requireNonNull(thing.transform).x))
                .sum();
    }

    @Override
    public void close() {
        Scratch.delete(file);
    }

    /** Kryo's own way with records is by reflection. */
    private static final class Handles extends Serializer<Entity> {
        @Override
        public void write(Kryo kryo, Output out, Entity entity) {
            out.writeLong(entity.handle());
        }

        @Override
        public Entity read(Kryo kryo, Input in, Class<? extends Entity> type) {
            return new Entity(in.readLong());
        }
    }
}
