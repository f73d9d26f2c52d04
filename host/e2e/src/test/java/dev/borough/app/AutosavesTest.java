package dev.borough.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.api.placeholder.CreationDefinition;
import dev.borough.api.placeholder.Transform;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class AutosavesTest extends WithMods {
    @Test
    void aPausedCityIsSavedAgainOnlyOnceSomethingIsBuilt() {
        City city = start();
        Autosaves autosaves = new Autosaves(folder.resolve("town.borough"), Optional.empty(), Duration.ofNanos(1));
        Path second = folder.resolve("town.auto-2.borough");
        autosaves.saveIfDue(city);
        autosaves.saveIfDue(city);
        assertThat(folder.resolve("town.auto-1.borough")).exists();
        assertThat(second).doesNotExist();

        city.world().create(CreationDefinition.of(city.prefabs().get("base:oak").entity()), Transform.at(1, 0, 1));
        city.settle();
        autosaves.saveIfDue(city);
        assertThat(city.ticks()).isZero();
        assertThat(counts(keep(builder().open(second)))).containsEntry("base:oak", 1L);
    }
}
