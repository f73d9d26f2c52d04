package dev.borough.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.host.fixture.ModJar;
import dev.borough.host.game.City;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddingTest {
    @Test
    void theEngineRunsAGameThatHasNoBase(@TempDir Path folder) throws IOException {
        Path game = ModJar.of("orchard")
                .data("{'prefabs': [{'id': 'apple'}]}")
                .entry(
                        "maps/main.json",
                        ModJar.json(
                                        "{'scatter': [{'key': 'rows', 'prefab': 'apple', 'count': 12, 'polygon': [[0,0],[90,0],[90,90]]}]}")
                                .getBytes(UTF_8))
                .writeTo(folder);
        String withoutBase = Stream.of(Launched.CLASS_PATH.split(File.pathSeparator))
                .filter(entry -> !entry.contains("prefab-data")
                        && !entry.contains("mods-examples")
                        && !Path.of(entry).startsWith(Project.ROOT.resolve("host/base")))
                .collect(joining(File.pathSeparator));
        Process process = new ProcessBuilder(
                        Launched.JAVA, "-cp", withoutBase, Orchard.class.getName(), game.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(process.inputReader(UTF_8).lines()).containsExactly("12 trees");
    }

    @Test
    void aGameStartsTicksAndSavesACityThroughTheBuilder(@TempDir Path folder) throws IOException {
        Path mods = Files.createDirectory(folder.resolve("mods"));
        Path save = folder.resolve("city.borough");

        try (City city = City.builder().modsIn(mods).map("tiny").seed(7).create()) {
            city.tick(30);
            city.save(save);
        }

        try (City city = City.builder().open(save)) {
            assertThat(city.ticks()).isEqualTo(30);
        }
    }
}
