package dev.borough.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.host.fixture.ModJar;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What needs a JVM of its own: the two faults that end a run, and archives under a small heap. */
@Tag("slow")
class HogsTest {
    @TempDir
    Path folder;

    private Path mods;

    @BeforeEach
    void makeMods() throws IOException {
        mods = Files.createDirectory(folder.resolve("mods"));
    }

    private Launched endsTheRun(String statements) throws IOException {
        ModJar.of("hog")
                .setUp(
                        statements,
                        "static final List<long[]> kept = new ArrayList<>(); static void fill() { while (true) kept.add(new long[999]); }")
                .writeTo(mods);
        Path save = Files.writeString(folder.resolve("city.borough"), "the last save");
        Launched run = Launched.with(
                "128m",
                folder,
                "new",
                "--map",
                "tiny",
                "--ticks",
                "3",
                "--out",
                "city.borough",
                "--force",
                "--timeout",
                statements.contains("fill") ? "60" : "0.2");
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(save).hasContent("the last save");
        return run;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fill();",
                "mod.systems().add(\"s\", Phase.FIXED_UPDATE, s -> f -> fill());",
                "mod.placeholders().onCreation(c -> fill());"
            })
    void runningOutOfMemoryListsTheSuspects(String statements) throws IOException {
        assertThat(endsTheRun(statements).problems())
                .singleElement()
                .asString()
                .startsWith("out-of-memory")
                .contains("allocated most: \"hog\"");
    }

    @Test
    void aModThatIsStuckInsideTheJdkIsNamed() throws IOException {
        Launched run = endsTheRun(
                "mod.systems().add(\"s\", Phase.FIXED_UPDATE, s -> f -> \"a\".repeat(99).matches(\"(.*a){30}b\"));");
        assertThat(run.problems())
                .singleElement()
                .asString()
                .startsWith("mod-timeout: mod \"hog\"")
                .contains("inside java.lang.String.matches");
    }

    private void archive(String name, int entries, int megabytes, int level) throws IOException {
        try (ZipOutputStream zip =
                new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(mods.resolve(name + ".zip"))))) {
            zip.setLevel(level);
            zip.putNextEntry(new ZipEntry("mod.json"));
            zip.write(ModJar.json("{'id': '" + name + "', 'version': '1'}").getBytes(UTF_8));
            for (int i = 0; i < entries; i++) zip.putNextEntry(new ZipEntry("assets/" + i));
            for (int i = 0; i < megabytes; i++) zip.write(new byte[1 << 20]);
        }
    }

    @Test
    void archivesPastTheLimitsAreRefusedInASmallHeap() throws IOException {
        archive("a", 1, 513, 1);
        archive("b", 1, 40, 9);
        archive("c", 100_001, 0, 0);
        archive("d", 1, 100, 0);
        try (RandomAccessFile sparse =
                new RandomAccessFile(mods.resolve("e.zip").toFile(), "rw")) {
            sparse.setLength(257L << 20);
        }
        ModJar.of("f").entry("A.class", new byte[17 << 20]).writeTo(mods);
        archive("fine", 1, 20, 9);
        Launched run = Launched.with("256m", folder, "mods");
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.problems())
                .zipSatisfy(
                        List.of(
                                "more than 512 MB",
                                "100 times its size",
                                "100,000 files",
                                "a third of Java's memory",
                                "larger than 256 MB",
                                "class of more than 16 MB"),
                        (problem, limit) ->
                                assertThat(problem).startsWith("bad-archive").contains(limit));
    }
}
