package dev.borough.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.host.game.City;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What needs a JVM of its own: a small heap, a kill, and a disk that fills. */
@Tag("slow")
class BigCityTest {
    @TempDir
    Path folder;

    @Test
    void theMetropolisIsMadeIn512MbAndCrossedIn48() {
        Launched made = Launched.with("512m", folder, "new", "--map", "metropolis", "--out", "a");
        assertThat(made.result().get("entities").getAsInt()).isGreaterThan(1_000_000);
        Launched crossed = Launched.with(
                "48m", folder, "run", "a", "--stream", "--ticks", "600", "--look-at", "0,0", "--look-at", "8000,8000");
        assertThat(crossed.problems()).isEmpty();
        assertThat(crossed.result().get("entities").getAsInt())
                .isGreaterThanOrEqualTo(made.result().get("entities").getAsInt());
        assertThat(crossed.result().get("hash")).isNotEqualTo(made.result().get("hash"));
    }

    /** Saves over one file for ever, and says when it has begun. */
    static final class Saver {
        public static void main(String[] arguments) {
            City city = City.builder().open(Path.of(arguments[0]));
            System.out.println();
            while (true) city.save(Path.of(arguments[0]));
        }
    }

    private Process saver(String shell, Path save) throws IOException {
        return new ProcessBuilder(
                        "sh",
                        "-c",
                        shell + "exec \"$@\"",
                        "sh",
                        Launched.JAVA,
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        Launched.CLASS_PATH,
                        Saver.class.getName(),
                        save.toString())
                .start();
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void afterAKillOrAFullDiskThePreviousSaveOpens() throws Exception {
        Path save = folder.resolve("city");
        String hash;
        try (City city = City.builder().create()) {
            city.save(save);
            hash = city.hash();
        }
        for (int millis : new int[] {90, 230, 371}) {
            Process killed = saver("", save);
            assertThat(killed.getInputStream().read()).isEqualTo('\n');
            Thread.sleep(millis);
            killed.destroyForcibly().waitFor();
            assertThat(hashOf(save)).isEqualTo(hash);
        }
        Process full = saver("ulimit -f 1000; ", save);
        assertThat(new String(full.getErrorStream().readAllBytes(), UTF_8)).contains("error[bad-output]");
        assertThat(hashOf(save)).isEqualTo(hash);
    }

    private static String hashOf(Path save) {
        try (City city = City.builder().open(save)) {
            return city.hash();
        }
    }
}
