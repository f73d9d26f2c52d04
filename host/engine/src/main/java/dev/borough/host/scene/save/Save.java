package dev.borough.host.scene.save;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import dev.borough.host.ecs.Clock;
import dev.borough.host.ecs.access.Workers;
import dev.borough.host.ecs.type.Evolution;
import dev.borough.host.ecs.type.Schema;
import dev.borough.host.link.Guard;
import dev.borough.host.link.ModFault;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Place;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.ProblemException;
import dev.borough.host.problem.Text;
import dev.borough.host.scene.codec.Block;
import dev.borough.host.scene.codec.Wire;
import dev.borough.host.scene.section.Sections;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** An open save or scene whose header has been read. It can fill a storage as often as a city has to be started again. */
public final class Save implements AutoCloseable {
    static final int FORMAT = 1;
    static final byte[] MAGIC = "BOROUGH\n".getBytes(UTF_8);
    static final int PREAMBLE = MAGIC.length + 2 * Integer.BYTES;
    static final Gson GSON = new Gson();

    /** The city would not fit in the heap. */
    static final class TooLarge extends RuntimeException {}

    final Header header;
    private final Path path;
    private final FileChannel file;
    private final long start;

    private Save(Path path, FileChannel file) throws IOException {
        this.path = path;
        this.file = file;
        byte[] preamble = readAt(0, (int) Math.min(PREAMBLE, file.size()));
        int seen = Math.min(MAGIC.length, preamble.length);
        if (!Arrays.equals(preamble, 0, seen, MAGIC, 0, seen))
            throw refuse(path, "it is not a Borough save", "name a file that borough new or run wrote");
        ByteBuffer numbers = ByteBuffer.wrap(preamble).position(MAGIC.length);
        int format = numbers.getInt();
        if (format > FORMAT)
            throw refuse(
                    path, "it has format " + format + ", and this Borough reads up to " + FORMAT, "update Borough");
        Wire.require(format >= 1);
        byte[] block = readAt(PREAMBLE, numbers.getInt());
        start = (long) PREAMBLE + block.length;
        header = GSON.fromJson(new String(Block.unpack(block).array(), UTF_8), Header.class);
        header.requireSound(file.size() - start);
    }

    /** @throws ProblemException if the file is no whole save of a format that this Borough knows */
    public static Save open(Path path) {
        return reading(path, () -> {
            FileChannel file = FileChannel.open(path);
            try {
                return new Save(path, file);
            } catch (IOException | RuntimeException e) {
                file.close();
                throw e;
            }
        });
    }

    /** Whether a file starts as a save or a scene does. */
    public static boolean isAt(Path path) {
        if (!Files.isRegularFile(path)) return false;
        try (InputStream in = Files.newInputStream(path)) {
            return Arrays.equals(in.readNBytes(MAGIC.length), MAGIC);
        } catch (IOException e) {
            return false;
        }
    }

    /** @param offset from the end of the header */
    byte[] block(long offset, int length) {
        return reading(path, () -> readAt(start + offset, length));
    }

    private byte[] readAt(long position, int length) throws IOException {
        Wire.require(position + length <= file.size());
        if (length > Runtime.getRuntime().maxMemory() / 2) throw new TooLarge();
        ByteBuffer bytes = ByteBuffer.allocate(length);
        while (bytes.hasRemaining()) Wire.require(file.read(bytes, position + bytes.position()) >= 0);
        return bytes.array();
    }

    public Path path() {
        return path;
    }

    public List<Schema> schemas() {
        return header.schemas();
    }

    /** By id, the last version of every mod that has run in the city, or that the scene depends on. */
    public Map<String, String> versions() {
        return header.mods();
    }

    /** The versions of the mods that the city last started with, by id. */
    public Map<String, String> running() {
        return header.running();
    }

    public boolean streams() {
        return header.streams();
    }

    public boolean isScene() {
        return header.scene() != null;
    }

    /** What a scene's map gave its objects, as JSON. */
    public String components() {
        return requireNonNull(header.scene()).components();
    }

    /**
     * Fills empty sections and their storage, whose registry was made from {@link #schemas}.
     *
     * @param bare whether to leave every section but the first unloaded, whatever the save says
     * @throws Evolution.Unreadable if a mod cannot read its data, as a {@link ModFault} says of a migration
     */
    public void restore(Sections sections, Workers workers, Guard guard, boolean bare) {
        reading(path, () -> new Restoring(this, sections, guard, bare).run(workers));
    }

    /** @param seed counts only for a scene, which starts a new city */
    public Clock clock(long seed) {
        Clock clock = new Clock(isScene() ? seed : header.seed(), isScene());
        clock.tick = header.tick();
        if (!isScene()) clock.mods.putAll(header.mods());
        clock.settings.putAll(header.settings());
        if (header.guests() != null) clock.guests.putAll(header.guests());
        header.systems().forEach((id, state) -> {
            clock.author(id).created = state.created();
            clock.author(id).lastRun = state.lastRun();
            clock.author(id).subscribed = state.subscribed();
        });
        return clock;
    }

    private interface Step<T> {
        T run() throws IOException;
    }

    private static <T> T reading(Path path, Step<T> step) {
        try {
            return step.run();
        } catch (ProblemException | ModFault | Evolution.Unreadable e) {
            throw e;
        } catch (TooLarge e) {
            throw refuse(
                    path,
                    "it needs more memory than Java has",
                    "use --stream, or give Java more, as in BOROUGH_JAVA_OPTIONS=-Xmx8g");
        } catch (RuntimeException e) {
            throw refuse(
                    path, "it is damaged or cut off", "use another copy of it, or the .bak beside it if there is one");
        } catch (IOException e) {
            throw refuse(path, Text.reason(e), "check the path and its permissions");
        }
    }

    public static ProblemException refuse(Path path, String reason, String fix) {
        return Problem.error(Code.BAD_SAVE, "cannot load " + path + ": " + reason)
                .at(Place.of(path.toString()))
                .withFix(fix)
                .toException();
    }

    @Override
    public void close() {
        try {
            file.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
