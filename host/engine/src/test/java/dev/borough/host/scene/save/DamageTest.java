package dev.borough.host.scene.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.borough.host.ecs.EntityWorld;
import dev.borough.host.ecs.access.Workers;
import dev.borough.host.ecs.storage.Invariants;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Evolution;
import dev.borough.host.ecs.type.Registry;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import dev.borough.host.game.StartException;
import dev.borough.host.link.Allocations;
import dev.borough.host.link.Guard;
import dev.borough.host.problem.ProblemException;
import dev.borough.host.scene.section.Sections;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** {@code -Dfuzz.rounds} and {@code -Dfuzz.seed} make these runs longer, or others. */
class DamageTest extends WithMods {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 600);

    private final Random random = new Random(Long.getLong("fuzz.seed", 1));
    private Path file;
    private byte[] whole;

    @BeforeEach
    void copySample() throws IOException {
        file = folder.resolve("city");
        whole = Files.readAllBytes(SampleTest.FORMAT_1);
    }

    @Test
    void aSaveThatIsCutShortOrHasOneBitFlippedIsRefused() throws IOException {
        for (int i = 0; i < ROUNDS; i++) {
            byte[] damaged = i % 2 == 0
                    ? whole.clone()
                    : Arrays.copyOf(whole, i < 40 ? i / 2 : random.nextInt(whole.length + 9));
            if (i % 2 == 0) damaged[i < 60 ? i / 2 : random.nextInt(whole.length)] ^= (byte) (1 << random.nextInt(8));
            if (Arrays.equals(damaged, whole)) continue;
            Files.write(file, damaged);
            assertThatThrownBy(() -> City.builder().stream(random.nextBoolean()).open(file))
                    .isInstanceOf(StartException.class)
                    .hasMessageContaining("error[bad-save]");
        }
    }

    @Test
    void oneFromANewerBoroughSaysSo() throws IOException {
        ByteBuffer.wrap(whole).putInt(Save.MAGIC.length, 7);
        Files.write(file, whole);
        assertThatThrownBy(() -> City.builder().open(file))
                .hasMessageContaining("it has format 7")
                .hasMessageContaining("update Borough");
    }

    /** Past the checksums, as only a forged file is. LZ4 leaves most bytes as they are, so this reaches every size and number. */
    @Test
    void aForgedSaveIsRefusedOrGivesASoundStorage() throws IOException {
        List<int[]> blocks = blocks();
        int refused = 0;
        for (int i = 0; i < ROUNDS; i++) {
            byte[] forged = whole.clone();
            int[] block = blocks.get(random.nextInt(blocks.size()));
            forged[block[0] + 4 + random.nextInt(block[1] - 4)] =
                    (byte) (random.nextBoolean() ? random.nextInt() : 0x7F);
            java.util.zip.CRC32C checksum = new java.util.zip.CRC32C();
            checksum.update(forged, block[0] + 4, block[1] - 4);
            ByteBuffer.wrap(forged).putInt(block[0], (int) checksum.getValue());
            refused += isRefused(Files.write(file, forged)) ? 1 : 0;
        }
        assertThat(refused).isBetween(ROUNDS / 4, ROUNDS - 1);
    }

    private List<int[]> blocks() {
        try (Save save = Save.open(SampleTest.FORMAT_1)) {
            List<Integer> lengths =
                    new ArrayList<>(List.of(ByteBuffer.wrap(whole).getInt(Save.PREAMBLE - 4), save.header.layout()));
            lengths.addAll(save.header.metadata());
            save.header.sections().forEach(section -> lengths.addAll(section.blocks()));
            int[] end = {Save.PREAMBLE};
            return lengths.stream()
                    .map(length -> new int[] {(end[0] += length) - length, length})
                    .toList();
        }
    }

    private static boolean isRefused(Path file) {
        try (Save save = Save.open(file);
                Workers workers = new Workers(1);
                Guard guard = new Guard(Duration.ofMinutes(1), fault -> {}, new Allocations())) {
            Registry registry = EntityWorld.newRegistry(save.schemas());
            registry.keepUndeclared();
            try (Sections sections = new Sections(new Storage(registry))) {
                save.restore(sections, workers, guard, false);
                Invariants.check(sections.whole());
                return false;
            }
        } catch (ProblemException | Evolution.Unreadable e) {
            return true;
        }
    }
}
