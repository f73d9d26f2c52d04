package dev.borough.host.scene.save;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.api.base.Tree;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each format keeps a save that must open, whole, for ever. {@code -Dsample.write=true} writes the current one. */
class SampleTest extends WithMods {
    static final Path FORMAT_1 = Path.of("src/test/saves/format-1.borough");

    /** It has every kind of field and of component, a section that is not loaded, and a command that waits for that. */
    private static final ModJar MOD = ModJar.of("m")
            .data(
                    "{'prefabs': [{'id': 'lamp'}, {'id': 'oak', 'components': {'all': {}}, 'subObjects': [{'prefab': 'lamp'}]}]}")
            .setUp("""
        mod.settings().integer("n", 3, 0, 9);
        mod.saves().onBake("b", s -> (section, f) -> f.commands().add(section, LoadDistance.class));
        mod.systems().add("s", Phase.FIXED_UPDATE, s -> { var all = s.query().write(All.class).build(); var grid = s.writeGrid(Cell.class); s.subscribeToObjects();
          var sections = s.query().read(SceneSection.class).build(); List<Entity> seen = new ArrayList<>();
          return f -> { grid.updateAt(0, 0, cell -> cell.n++);
            all.forEach((e, a) -> { a.i++; a.other = seen.isEmpty() ? e : seen.get(0); seen.add(e); f.commands().append(e, new Item()); f.commands().add(e, Look.class); });
            sections.forEach((e, section) -> { if (section.index == 2) f.commands().remove(e, RequestSceneLoaded.class); });
            if (f.tick() == 4) { f.commands().setEnabled(seen.get(0), All.class, false); f.commands().add(seen.get(seen.size() > 99 ? 99 : 0), Tree.class); } }; });""", """
        public enum Kind { A, B }
        @Component(value = "all", enableable = true) public static class All { public boolean z = true; public byte b = -1; public short s = -2; public char c = 'c';
          public int i; public long l = 1L << 40; public float f = Float.NaN; public double d = -0.5; public Kind k = Kind.B; public String t = "\\u00e9\\ud800"; public Entity other; }
        @Component(value = "item", buffer = true) public static class Item { public String name; public float x = 1; }
        @Component(value = "cell", cellSize = 512) public static class Cell { public int n; }""");

    @Test
    void format1Opens() throws IOException {
        Path objects = FORMAT_1.resolveSibling("format-1.txt");
        if (Boolean.getBoolean("sample.write")) {
            City city = sound(
                    "{'scatter': [{'key': 's', 'prefab': 'm:oak', 'count': 100, 'polygon': [[200,0],[300,0],[300,99],[200,99]]}]}",
                    MOD);
            city.tick(5);
            Files.deleteIfExists(FORMAT_1);
            city.save(FORMAT_1);
            Files.writeString(objects, describe(city));
        }
        for (City city : List.of(
                keep(builder(MOD).open(FORMAT_1)),
                keep(builder(MOD).stream(true).open(FORMAT_1)))) {
            assertThat(problems(city)).isEmpty();
            assertThat(describe(city)).isEqualTo(Files.readString(objects));
        }
        City withoutMod = keep(builder().open(FORMAT_1));
        assertThat(withoutMod.entities()).isEqualTo(201);
        assertThat(withoutMod.world().query().withAll(Tree.class).build().count())
                .as("the command that waited")
                .isEqualTo(1);
    }

    private static String describe(City city) {
        return "tick " + city.ticks() + ", " + city.entities() + " entities, hash " + city.hash() + "\n"
                + objects(city).stream()
                        .limit(6)
                        .map(line -> line.toString().replace('\ud800', '?') + "\n")
                        .collect(joining());
    }
}
