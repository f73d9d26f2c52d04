package dev.borough.host.scene.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import dev.borough.host.ecs.Clock;
import dev.borough.host.ecs.EntityWorld;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Schema;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Place;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.ProblemException;
import dev.borough.host.problem.Text;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.StreamCorruptedException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A save that has been read and verified, and can fill a storage as often as a city has to be started again. */
public final class Save {
    static final int FORMAT = 1;
    private static final byte[] MAGIC = "BOROUGH\n".getBytes(UTF_8);
    private static final int PREAMBLE = MAGIC.length + 3 * Integer.BYTES;
    private static final Gson GSON = new Gson();

    private final Path path;
    private final Header header;
    private final byte[] section;

    private Save(Path path, Header header, byte[] section) {
        this.path = path;
        this.header = header;
        this.section = section;
    }

    /** @param mods the version of each running mod, by id */
    public static void write(OutputStream file, EntityWorld world, Map<String, String> mods) throws IOException {
        Storage storage = world.storage;
        Clock clock = world.clock;
        byte[] section = Block.pack(out -> SectionWriter.write(out, storage));
        Map<String, Header.SystemState> systems = new TreeMap<>();
        clock.authors.forEach((id, author) ->
                systems.put(id, new Header.SystemState(author.created, author.lastRun, author.subscribed)));
        Header header = new Header(
                clock.seed,
                clock.tick,
                storage.version(),
                new TreeMap<>(mods),
                Stream.concat(clock.knownMods.stream(), mods.keySet().stream())
                        .distinct()
                        .sorted()
                        .toList(),
                clock.settings,
                systems,
                storage.registry.types().stream().map(type -> type.schema).toList(),
                List.of(new Header.Section(0, section.length, Block.checksum(section))));
        byte[] packed = Block.pack(out -> out.write(GSON.toJson(header).getBytes(UTF_8)));
        file.write(ByteBuffer.allocate(PREAMBLE)
                .put(MAGIC)
                .putInt(FORMAT)
                .putInt(packed.length)
                .putInt(Block.checksum(packed))
                .array());
        file.write(packed);
        file.write(section);
    }

    /** @throws ProblemException if the file is no whole save of a format that this Borough knows */
    public static Save read(Path path) {
        try (DataInputStream in = new DataInputStream(Files.newInputStream(path))) {
            if (!Arrays.equals(in.readNBytes(MAGIC.length), MAGIC))
                throw refuse(path, "it is not a Borough save", "name a file that borough new or run wrote");
            int format = in.readInt();
            if (format > FORMAT)
                throw refuse(
                        path, "it has format " + format + ", and this Borough reads up to " + FORMAT, "update Borough");
            if (format < 1) throw damaged(path);
            int length = in.readInt();
            int checksum = in.readInt();
            Header header = GSON.fromJson(
                    new InputStreamReader(Block.unpack(in.readNBytes(length), checksum), UTF_8), Header.class);
            byte[] section = in.readNBytes(header.sections().get(0).length());
            if (Block.checksum(section) != header.sections().get(0).checksum()) throw damaged(path);
            return new Save(path, header, section);
        } catch (ProblemException e) {
            throw e;
        } catch (EOFException | StreamCorruptedException | RuntimeException e) {
            throw damaged(path);
        } catch (IOException e) {
            throw refuse(path, Text.reason(e), "check the path and its permissions");
        }
    }

    public List<Schema> schemas() {
        return header.schemas();
    }

    /** The version of each mod that the city last started with, by id. */
    public Map<String, String> versions() {
        return header.mods();
    }

    /** Every mod that has run in the city. */
    public List<String> knownMods() {
        return header.knownMods();
    }

    /** Fills an empty storage, whose registry was made from {@link #schemas}, and returns the city's clock. */
    public Clock restore(Storage storage) {
        try {
            new SectionReader(Block.unpack(section, header.sections().get(0).checksum()), storage, header.schemas())
                    .read();
        } catch (IOException | RuntimeException e) {
            throw damaged(path);
        }
        storage.restoreVersion(header.version());
        Clock clock = new Clock(header.seed(), false);
        clock.tick = header.tick();
        clock.knownMods.addAll(header.knownMods());
        clock.settings.putAll(header.settings());
        header.systems().forEach((id, state) -> {
            clock.author(id).created = state.created();
            clock.author(id).lastRun = state.lastRun();
            clock.author(id).subscribed = state.subscribed();
        });
        return clock;
    }

    private static ProblemException damaged(Path path) {
        return refuse(
                path, "it is damaged or cut off", "use another copy of it, or the .bak beside it if there is one");
    }

    private static ProblemException refuse(Path path, String reason, String fix) {
        return Problem.error(Code.BAD_SAVE, "cannot load " + path + ": " + reason)
                .at(Place.of(path.toString()))
                .withFix(fix)
                .toException();
    }
}
