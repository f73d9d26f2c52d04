package dev.borough.host.scene.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A save, opened with another version of its mod. */
class UpgradeTest extends WithMods {
    private static final String MAP =
            "{'objects': [{'key': 'near', 'prefab': 'm:oak', 'position': [0, 0, 0]}, {'key': 'far', 'prefab': 'm:oak', 'position': [9000, 0, 0]}]}";
    private static final String FIRST =
            "@Component(\"c\") public static class C { public int size = 250; public Kind kind = Kind.B; } public enum Kind { A, B }";

    private static ModJar version(int number, String members) {
        return ModJar.of("m")
                .manifest("'version': '" + number + "'")
                .data("{'prefabs': [{'id': 'oak'}]}")
                .setUp("""
            mod.systems().add("give", Phase.LOAD, s -> { var all = s.query().withAll(Transform.class).build();
              return f -> { if (f.isNewGame()) f.commands().add(all, C.class); }; });""", members);
    }

    private static String component(String fields) {
        return "@Component(\"c\") public static class C { " + fields + " } public enum Kind { Z, B, A }";
    }

    /** The same on both objects. */
    private static String values(City city) {
        assertThat(object(city, "far").get("components"))
                .isEqualTo(object(city, "near").get("components"));
        return object(city, "far").get("components").toString().replace("\"", "");
    }

    private City upgraded(String members) {
        return reload(sound(MAP, version(1, FIRST)), version(2, members));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "public float added = 2; public Kind kind; public int size; | {m:c:{added:2,kind:B,size:250}}",
                "public double size; public Kind kind; | {m:c:{size:250,kind:B}}",
                "public long size; | {m:c:{size:250,kind:B}}",
                "@RenamedFrom(\"size\") public long length; public Kind kind; | {m:c:{length:250,kind:B}}",
                "public String size; public Kind kind; @Migration(to = 2, drops = \"size\") public void f(Saved s) { size = s.whole(\"size\") + s.text(\"kind\"); } | {m:c:{size:250B,kind:B}}",
                "public float m; @Migration(to = 3) public void a(Saved s) { m += 1; } @Migration(to = 2, drops = {\"size\", \"kind\"}) public void b(Saved s) { m = (float) s.number(\"size\") / 100; } | {m:c:{m:3.5}}"
            })
    void valuesFollowTheirClassOnceAndForGood(String fields, String expected) {
        City city = upgraded(component(fields));
        assertThat(problems(city)).isEmpty();
        assertThat(values(city)).isEqualTo(expected);
        assertThat(values(reload(city, version(2, component(fields))))).isEqualTo(expected);
    }

    @Test
    void aComponentAConstantAndAPrefabCanBeRenamed() {
        ModJar renamed = ModJar.of("m")
                .manifest("'version': '2'")
                .data("{'prefabs': [{'id': 'old_oak', 'renamedFrom': 'oak'}]}")
                .setUp(
                        "",
                        "@Component(\"d\") @RenamedFrom(\"c\") public static class D { public int size; public Kind kind; } public enum Kind { @RenamedFrom(\"B\") BIG }");
        City city = reload(sound(MAP, version(1, FIRST)), renamed);
        assertThat(problems(city)).isEmpty();
        assertThat(values(city)).isEqualTo("{m:d:{size:250,kind:BIG}}");
        assertThat(counts(reload(city, renamed))).isEqualTo(Map.of("m:old_oak", 2L));
        assertThat(city.report().mods().get(0).saveChanges()).containsExactly("m:d was m:c", "m:old_oak was m:oak");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "@Component(\"c\") public static class C { public String size; } | field size was INT and is now STRING",
                "@Component(\"c\") public static class C { public byte size; } | field size was INT and is now BYTE",
                "@Component(\"c\") public static class C { public Kind kind; } public enum Kind { A } | holds B",
                "@Component(value = \"c\", buffer = true) public static class C {} | between a buffer and one value",
                "@Component(\"c\") public static class C { static int n; public int size; @Migration(to = 2) public void f(Saved s) { size = 1 / (1 - n++); } } | in a migration of m:c: ArithmeticException"
            })
    void aModThatCannotReadItsDataFailsAndTheNextSaveStillHasIt(String members, String reason) {
        City failed = upgraded(members);
        assertThat(states(failed)).containsExactly("m failed");
        assertThat(problems(failed)).contains(reason, "install m 1,");
        City again = reload(failed, version(1, FIRST));
        assertThat(problems(again)).isEmpty();
        assertThat(values(again)).isEqualTo("{m:c:{size:250,kind:B}}");
    }

    @Test
    void anOlderModIsNamedWithBothVersionsAndDropsNothing() {
        ModJar newer = version(3, component("public int size = 1; public float extra = 7;"));
        City older = reload(sound(MAP, newer), version(2, component("public int size;")));
        assertThat(problems(older)).startsWith("warning[older-mod]: the save was made with m 3, and 2 is installed");
        assertThat(values(reload(older, newer))).isEqualTo("{m:c:{size:1,extra:7}}");
    }

    @Test
    void oneThatLacksAMigrationFailsWithBothVersions() {
        ModJar newer =
                version(3, component("public int size = 1; @Migration(to = 2) public void f(Saved s) { size++; }"));
        City older = reload(sound(MAP, newer), version(2, component("public int size;")));
        assertThat(problems(older))
                .contains("mod \"m\" 2 failed", "it has version 2, and the mod knows up to 1", "install m 3");
        assertThat(values(reload(older, newer))).isEqualTo("{m:c:{size:1}}");
    }

    @Test
    void whatIsNotLoadedIsMigratedToo() {
        Path save = folder.resolve("city");
        sound(MAP, version(1, FIRST)).save(save);
        City city = keep(builder(
                        version(
                                2,
                                component(
                                        "public long size; public Kind kind; @Migration(to = 2) public void f(Saved s) { size++; }")))
                .stream(true)
                .open(save));
        assertThat(city.loadedEntities()).isEqualTo(1);
        assertThat(values(city)).isEqualTo("{m:c:{size:251,kind:B}}");
    }

    @Test
    void aPurgeRunsTheCleanUpPicksAgainAndLeavesNoTrace() throws IOException {
        ModJar trees = ModJar.of("t")
                .data(
                        "{'prefabs': [{'id': 'oak', 'components': {'base:tree': {}}}, {'id': 'any', 'variations': ['oak']}]}");
        ModJar mod = ModJar.of("gone")
                .needs(trees)
                .data("{'prefabs': [{'id': 'larch', 'extends': 't:oak', 'variationOf': ['t:any']}]}")
                .setUp("""
            mod.settings().flag("on", true);
            mod.systems().add("stunt", Phase.LOAD, s -> { var all = s.query().write(Tree.class).build();
              return f -> { if (!f.isNewGame()) return; all.forEach(tree -> tree.rate = 0); f.commands().add(all, C.class); f.commands().create(C.class, Transform.class); }; });
            mod.saves().onPurge("mend", s -> { var all = s.query().write(Tree.class).build(); return f -> all.forEach(tree -> tree.rate = new Tree().rate); });""", FIRST);
        Path save = folder.resolve("city");
        keep(builder(trees, mod).mapText(scatter("t:any", 60)).stream(true).create())
                .save(save);
        City purged = keep(builder(trees, mod).purge(save, "gone"));
        assertThat(purged.hash()).isEqualTo(sound(scatter("t:any", 60), trees).hash());
        assertThat(problems(purged)).isEmpty();
        purged.save(save);
        try (Save written = Save.open(save)) {
            assertThat(Save.GSON.toJson(List.of(written.schemas(), written.versions(), written.header.settings())))
                    .doesNotContain("gone");
        }
        assertThat(problems(keep(builder(trees).open(save)))).isEmpty();
    }

    @Test
    void aCleanUpThatAnotherModFailsOverPurgesNothing() {
        ModJar other = ModJar.of("o")
                .setUp(
                        "mod.systems().on(\"hear\", Bye.class, s -> (bye, f) -> { throw new Error(); });",
                        "public record Bye() {}");
        ModJar mod = ModJar.of("m")
                .needs(other)
                .setUp("mod.saves().onPurge(\"mend\", s -> f -> f.send(new mods.o.Main.Bye()));");
        Path save = folder.resolve("city");
        start(other, mod).save(save);
        assertThatThrownBy(() -> builder(other, mod).purge(save, "m"))
                .hasMessageContainingAll("nothing was purged", "o:hear");
    }

    @Test
    void aRenamedPrefabLeavesAThemeOfItsOldNameAlone() {
        ModJar mod = ModJar.of("m")
                .data("{'themes': [{'id': 'valley'}], 'prefabs': [{'id': 'dale', 'renamedFrom': 'valley'}]}");
        City city = keep(builder(mod).theme("m:valley").create());
        assertThat(reload(city, mod).hash()).isEqualTo(city.hash());
    }

    @Test
    void aCleanUpThatThrowsPurgesNothing() {
        ModJar mod = ModJar.of("m").setUp("mod.saves().onPurge(\"mend\", s -> f -> { throw new Error(); });");
        Path save = folder.resolve("city");
        start(mod).save(save);
        assertThatThrownBy(() -> builder(mod).purge(save, "m")).hasMessageContaining("nothing was purged");
    }
}
