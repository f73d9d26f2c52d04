package dev.borough.host.scene.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Saves and scenes that meet another version of a mod, or none. */
class VersionsTest extends WithMods {
    private static final String MARK = "@Component(\"mark\") public static class Mark { public int n; }";
    private static final String MAP = ModJar.json("""
        {'objects': [{'key': 'near', 'prefab': 'm:post', 'position': [0, 0, 0], 'components': {'m:mark': {'n': 1}}},
                     {'key': 'far', 'prefab': 'm:post', 'position': [9000, 0, 9000], 'components': {'m:mark': {'n': 2}}}]}""");

    private static ModJar marks(int version, String statements, String members) {
        return ModJar.of("m")
                .data("{'prefabs': [{'id': 'post'}]}")
                .manifest("'version': '" + version + ".0.0'")
                .setUp(statements, members);
    }

    private Path streamedSave(ModJar mod) {
        City city = keep(builder(mod).mapText(MAP).stream(true).create());
        city.lookAt(0, 0);
        city.tick(60);
        assertThat(city.loadedEntities()).isLessThan(city.entities());
        Path save = folder.resolve("streamed.borough");
        city.save(save);
        return save;
    }

    @Test
    void aNewVersionsLoadSystemSeesTheWholeOfAStreamedCity() {
        ModJar counting = marks(
                2,
                "mod.systems().add(\"s\", Phase.LOAD, s -> { var all = s.query().read(Mark.class).build(); return f -> mod.log(\"\" + all.count()); });",
                MARK);
        keep(builder(counting).stream(true).open(streamedSave(marks(1, "", MARK))));
        assertThat(log).containsExactly("[m] 2");
    }

    @Test
    void keptDataIsCountedInUnloadedSectionsToo() {
        City without = keep(builder().stream(true).open(streamedSave(marks(1, "", MARK))));
        without.tick(60);
        Path again = folder.resolve("again.borough");
        without.save(again);
        assertThat(problems(keep(builder().stream(true).open(again)))).contains("m:mark on 2 objects");
    }

    @Test
    void aSaveRemembersTheHighestVersion() {
        City downgraded = reload(sound(MAP, marks(2, "", MARK)), marks(1, "", ""));
        assertThat(problems(reload(downgraded, marks(1, "", "")))).contains("older-mod", "put m 2.0.0 back");
    }

    @Test
    void aPurgeTakesAModsOwnCityWideEntities() {
        Path save = folder.resolve("cars.borough");
        sound(
                        "{}",
                        marks(
                                1,
                                "mod.systems().add(\"s\", Phase.LOAD, s -> f -> f.commands().create(new Mark(), CityWide.class));",
                                MARK))
                .save(save);
        assertThat(keep(builder().purge(save, "m")).entities())
                .isEqualTo(sound("{}").entities());
    }

    @Test
    void aSceneIsRefusedIfItsMapsOwnComponentsCannotBeRead() {
        Path scene = folder.resolve("map.scene");
        builder(marks(1, "", MARK)).mapText(MAP).bake(scene);
        assertThatThrownBy(builder().map(scene)::create)
                .hasMessageContainingAll("needs m:mark, which no loaded mod defines", "install m 1.0.0");
        assertThatThrownBy(builder(marks(2, "", MARK.replace("public int n", "@RenamedFrom(\"n\") public int count")))
                        .map(scene)::create)
                .hasMessageContainingAll("needs m:mark as it was", "bake the map again");
        assertThat(problems(keep(builder(marks(2, "", MARK.replace("int n", "int n, more")))
                        .map(scene)
                        .create())))
                .isEmpty();
    }
}
