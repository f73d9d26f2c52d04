package dev.borough.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.host.game.City;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddingTest {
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
