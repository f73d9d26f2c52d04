package dev.borough.harness;

import static dev.borough.harness.CityAssert.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.borough.api.base.BaseActions;
import dev.borough.api.ecs.Entity;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.game.SiteFacts;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HarnessTest {
    private static final String COIN = """
        {'prefabs': [{'id': 'coin', 'variations': ['heads', 'tails']}, {'id': 'heads', 'probability': 30}, {'id': 'tails', 'probability': 70}, {'id': 'edge'}]}""";

    @TempDir
    Path folder;

    private TestCity cityWith(ModJar mod) {
        return new TestCity(List.of(mod.writeTo(folder)));
    }

    @Test
    void anActionThatMayBeRefusedIsAttempted() {
        try (TestCity city = cityWith(ModJar.of("m"))) {
            BaseActions.Possess possess = new BaseActions.Possess();
            possess.target = city.build("oak", 10, 10);
            assertThat(city.attempt(1, possess).rule()).isEqualTo(BaseActions.POSSESSABLE);
            assertThatThrownBy(() -> city.act(possess)).isInstanceOf(AssertionError.class);
        }
    }

    @Test
    void trueOddsPassAndFalseOnesFail() {
        try (TestCity city = cityWith(ModJar.of("m").data(COIN))) {
            OddsAssert coin = assertThat(city)
                    .placeholder("m:coin")
                    .picks("m:heads", 0.3)
                    .picks("m:tails", 0.7)
                    .neverPicks("m:edge");
            assertThatThrownBy(() -> coin.picks("m:heads", 0.34))
                    .isInstanceOf(AssertionError.class)
                    .hasMessageContaining("a chance of 0.34");
            assertThatThrownBy(() -> coin.neverPicks("m:heads")).isInstanceOf(AssertionError.class);
            assertThatThrownBy(() -> coin.picks("m:tails", 1)).isInstanceOf(AssertionError.class);
            assertThatThrownBy(() -> coin.neverPicks("m:haeds")).hasMessageContaining("m:heads");
        }
    }

    @Test
    void itSaysWhyASiteGotItsPick() {
        try (TestCity city = cityWith(ModJar.of("m").data(COIN))) {
            city.map(ModJar.json("{'objects': [{'key': 'toss', 'prefab': 'm:coin', 'position': [0, 0, 0]}]}"));
            Entity toss = city.object("toss");
            SiteFacts why = city.why("toss");
            assertThat(city).entity(toss).isA(why.result());
            assertThat(why.picks().get(0).candidates())
                    .extracting(SiteFacts.Variation::chance)
                    .containsExactlyInAnyOrder(0.3, 0.7);
        }
    }

    @Test
    void aSaveCanBeOpenedWithOtherMods() {
        try (TestCity city = cityWith(ModJar.of("m").data(COIN))) {
            Entity heads = city.place("m:heads", 0, 0, 0);
            city.saveAndReload(next -> next.choices(ModJar.json("{'disabled': ['m']}")));
            assertThat(city.problems()).extracting(Problem::code).contains(Code.ABSENT_MOD);
            city.saveAndReload(
                    next -> next.choices("{}").mod(ModJar.of("other").data(COIN).writeTo(folder)));
            assertThat(city).entity(heads).isA("m:heads");
            assertThat(city).entity(city.place("other:edge", 0, 0, 0)).exists();
            city.bulldoze(heads);
            assertThat(city).entity(heads).isGone();
        }
    }

    @Test
    void aModsFailureFailsTheTestWithItsOwnFrames() {
        try (TestCity city = cityWith(ModJar.of("m")
                .setUp("mod.systems().add(\"s\", Phase.FIXED_UPDATE, setup -> frame -> List.of().get(0));"))) {
            assertThatThrownBy(() -> city.tick(1))
                    .isInstanceOf(AssertionError.class)
                    .hasMessageContainingAll("system m:s", "Main.java:1");
        }
    }

    private Path unpacked(ModJar mod) throws IOException {
        for (Map.Entry<String, byte[]> file : mod.files().entrySet()) {
            Files.createDirectories(folder.resolve(file.getKey()).getParent());
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
        return folder;
    }

    @Test
    void theRulesFindMutableStaticsAndLeaveTables() throws IOException {
        Path mod = unpacked(ModJar.of("m").setUp("Runnable later = () -> SEEN.add(TABLE.get(0));", """
            static int count;
            static final List<String> SEEN = new ArrayList<>();
            static final List<String> TABLE = new ArrayList<>();
            static { TABLE.add("a"); fill(); }
            private static void fill() { TABLE.add("b"); }"""));
        assertThatThrownBy(() -> Rules.NO_MUTABLE_STATICS.check(Rules.classesOf(mod, "mods.m")))
                .hasMessageContainingAll("Main.count is not final", "Main.SEEN is changed by mods.m.Main.setUp")
                .hasMessageNotContaining("TABLE");
        assertThatThrownBy(() -> Rules.classesOf(mod, "elsewhere"))
                .hasMessageContaining("no class in the package elsewhere");
    }

    @Test
    void theRulesFindALibraryThatIsNotPacked() throws IOException {
        Path mod = unpacked(ModJar.of("m").setUp("new org.joml.Vector3f(); new Helper();", "static class Helper {}"));
        try (URLClassLoader loader = new URLClassLoader(new URL[] {mod.toUri().toURL()})) {
            assertThatThrownBy(() -> Rules.onlyTheApiAnd(List.of(mod), loader).check(Rules.classesOf(mod, "mods.m")))
                    .hasMessageContaining("org.joml.Vector3f")
                    .hasMessageNotContaining("Helper");
        }
    }
}
