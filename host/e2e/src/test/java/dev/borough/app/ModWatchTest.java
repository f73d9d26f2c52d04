package dev.borough.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModWatchTest {
    @ParameterizedTest
    @CsvSource({
        "trees.jar, true",
        "dev.borough.trees.jar, true",
        "trees/data/oak.json, true",
        "trees/.git/index, false",
        "trees/data/.oak.json.swp, false",
        "town.borough, false",
        "town.borough.bak, false"
    })
    void onlyFilesThatModsAreReadFromCount(String name, boolean counts, @TempDir Path folder) throws IOException {
        Path mods = folder.resolve(".hidden/mods");
        Files.createDirectories(mods.resolve(name).getParent());
        long before = ModWatch.fingerprint(mods);
        Files.writeString(mods.resolve(name), "new");
        assertThat(ModWatch.fingerprint(mods) != before).isEqualTo(counts);
    }
}
