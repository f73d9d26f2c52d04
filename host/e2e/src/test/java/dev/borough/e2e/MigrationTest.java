package dev.borough.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.api.ecs.Component;
import dev.borough.api.save.Migration;
import dev.borough.api.save.Saved;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

/** The manual's migration, as a mod of its own. */
class MigrationTest extends WithMods {
    @Component("snow")
    public static final class Snow {
        public float depth;

        @Migration(to = 2, drops = "centimetres")
        public void fromCentimetres(Saved saved) {
            depth = (float) saved.number("centimetres") / 100;
        }
    }

    @Test
    void centimetresBecomeMetres() throws IOException {
        City old = start(ModJar.of("m")
                .setUp(
                        "mod.systems().add(\"s\", Phase.LOAD, s -> { s.writeSingleton(Snow.class); return f -> {}; });",
                        "@Component(\"snow\") public static class Snow { public int centimetres = 40; }"));
        String path = Snow.class.getName().replace('.', '/') + ".class";
        City city = reload(
                old,
                ModJar.of("m")
                        .entry(
                                path,
                                Files.readAllBytes(Project.ROOT
                                        .resolve("host/e2e/target/test-classes")
                                        .resolve(path))));
        assertThat(city.world().get(city.world().city(), Snow.class).depth).isEqualTo(0.4f);
        assertThat(city.report().mods().get(1).saveChanges()).contains("m:snow migrates from version 1 to 2");
    }
}
