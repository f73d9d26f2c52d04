package dev.borough.host.mods;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.borough.api.Mod;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import dev.borough.host.game.ModInfo;
import dev.borough.host.problem.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LoadingTest extends WithMods {
    private static ModJar talker(String id) {
        return ModJar.of(id).setUp("mod.log(\"up\");");
    }

    @Test
    void dependenciesLoadFirstAndTheRestById() {
        start(
                talker("a").manifest("'depends': {'z': '*'}").named("1.jar"),
                talker("z").named("9.jar"),
                talker("b").manifest("'optional': {'c': '*', 'absent': '*'}"),
                talker("c"));
        assertThat(log).containsExactly("[c] up", "[b] up", "[z] up", "[a] up");
    }

    @Test
    void renamingAndTouchingFilesChangesNoOrder() throws IOException {
        for (int turn = 0; turn < 4; turn++) {
            Path mods = Files.createDirectory(folder.resolve("turn" + turn));
            Path a = ModJar.of("a")
                    .manifest("'depends': {'z': '*'}")
                    .named(turn % 2 + ".jar")
                    .writeTo(mods);
            Path z = ModJar.of("z").named((1 - turn % 2) + ".jar").writeTo(mods);
            Files.setLastModifiedTime(turn < 2 ? a : z, FileTime.fromMillis(0));
            assertThat(states(keep(City.builder().modsIn(mods).mapText("{}").create())))
                    .containsExactly("z loaded", "a loaded");
        }
    }

    @Test
    void aDependencyThatNeedsANewerApiGivesTheWholeChain() {
        assertThat(problems(start(
                        ModJar.of("a").manifest("'depends': {'b': '*'}"),
                        ModJar.of("b").manifest("'api': '>=9'"))))
                .contains(
                        "Install a Borough with mod API 9 or later, or another version of b: a needs b, and b needs that API, and this one is 0.1.0.");
    }

    @ParameterizedTest
    @CsvSource({
        "1.2, ^1.2.0, true",
        "v1.2.0, 1.x, true",
        "1.2.0-SNAPSHOT, >=1.1, true",
        "1.2.0-SNAPSHOT, ^1.2, true",
        "2.0.0-SNAPSHOT, ^1.2, false",
        "1.10, >1.9, true",
        "2, 1 - 1.9, false",
        "3.1, <2 || >=3, true",
        "0.2, ^0.1, false",
        "1.3, ~1.2, false"
    })
    void aRangeHoldsWhatNpmSaysAndSnapshotsToo(String version, String range, boolean holds) {
        City city = start(
                ModJar.of("a").manifest("'version': '" + version + "'"),
                ModJar.of("b").manifest("'depends': {'a': '" + range + "'}"));
        assertThat(states(city)).contains(holds ? "b loaded" : "b skipped");
    }

    @Test
    void aModIsAJarAZipOrAFolderInAnyCaseAndPerhapsInsideOneFolder() throws IOException {
        talker("a").named("A.JAR").writeTo(folder);
        ModJar.zip(
                folder.resolve("b.Zip"),
                talker("b").files().entrySet().stream()
                        .collect(toMap(file -> "top/" + file.getKey(), Map.Entry::getValue)));
        for (Map.Entry<String, byte[]> file : talker("c").files().entrySet()) {
            Path path = folder.resolve("c").resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.write(path, file.getValue());
        }
        for (String litter : List.of("README.txt", ".DS_Store", "._a.jar"))
            Files.writeString(folder.resolve(litter), "x");
        City city =
                keep(City.builder().modsIn(folder).mapText("{}").log(log::add).create());
        assertThat(problems(city)).isEmpty();
        assertThat(log).containsExactly("[a] up", "[b] up", "[c] up");
    }

    @Test
    void brokenArchivesAreNamedAndTheOthersLoad() throws IOException {
        byte[] whole = Files.readAllBytes(talker("good").writeTo(folder));
        Files.write(folder.resolve("cut.jar"), Arrays.copyOf(whole, whole.length / 2));
        Files.write(folder.resolve("empty.jar"), new byte[0]);
        ModJar.zip(folder.resolve("foreign.jar"), Map.of("fabric.mod.json", new byte[1]));
        City city =
                keep(City.builder().modsIn(folder).mapText("{}").log(log::add).create());
        assertThat(states(city)).containsExactly("good loaded", "cut refused", "empty refused", "foreign refused");
        assertThat(problems(city)).contains("cut.jar is cut off", "empty.jar is empty", "foreign.jar has no mod.json");
    }

    @Test
    void aModThatWouldDoNothingIsToldWhy() {
        City city = start(
                ModJar.of("a").source("a.A", "public class A implements Mod { public void setUp(ModContext mod) {} }"),
                ModJar.of("b").entry("trees.json", new byte[1]));
        assertThat(problems(city))
                .contains("add \"main\": \"a.A\"", "\"trees.json\" is not read")
                .doesNotContain("error");
    }

    @Test
    void aModInTheWrongWrappingIsToldFromARealFault() throws IOException {
        Path manifest = Files.writeString(folder.resolve("mod.json"), "{}");
        Path bundle = ModJar.zip(folder.resolve("download.zip"), Map.of("a.jar", new byte[1]));
        assertThatThrownBy(() -> City.builder().modsIn(folder)).hasMessageContaining("it is one mod");
        assertThat(problems(City.builder().check(List.of(manifest, bundle))))
                .contains("name the folder that it is in", "take out the mod's own jar");
    }

    @Test
    void nothingInTheModsFolderIsUnpackedOrDeleted() throws IOException {
        Path kept =
                Files.writeString(Files.createDirectory(folder.resolve("saves")).resolve("city"), "mine");
        talker("a").named("saves.zip").writeTo(folder);
        keep(City.builder().modsIn(folder).mapText("{}").log(log::add).create());
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files).containsExactlyInAnyOrder(folder, kept, kept.getParent(), folder.resolve("saves.zip"));
        }
    }

    @Test
    void aMissingOrOldDependencySkipsOnlyItsChainAndTheMessageStartsWithTheFix() {
        City city = start(
                ModJar.of("trees").manifest("'version': '1.0.3'"),
                ModJar.of("alpine").manifest("'depends': {'trees': '>=1.1'}"),
                ModJar.of("top").manifest("'depends': {'alpine': '*'}"));
        assertThat(states(city)).containsExactly("trees loaded", "alpine skipped", "top skipped");
        assertThat(city.report().problems())
                .extracting(Problem::message)
                .containsExactly(
                        "Install trees 1.1 or later: alpine needs it, and 1.0.3 is installed.",
                        "Install trees 1.1 or later: top needs alpine, and alpine needs it, and 1.0.3 is installed.");
    }

    @Test
    void aCycleSkipsOnlyItsMembersAndMutuallyOptionalModsLoad() {
        City city = start(
                ModJar.of("a").manifest("'depends': {'b': '*'}"),
                ModJar.of("b").manifest("'depends': {'a': '*'}"),
                ModJar.of("c").manifest("'optional': {'d': '*'}"),
                ModJar.of("d").manifest("'optional': {'c': '*'}"));
        assertThat(states(city)).containsExactly("c loaded", "d loaded", "a skipped", "b skipped");
        assertThat(problems(city)).contains("a needs b needs a, in a cycle");
    }

    @Test
    void ofTwoFilesTheHigherVersionLoads() {
        City city = start(
                ModJar.of("a").manifest("'version': 'v1.10'").named("1.jar"),
                ModJar.of("a").manifest("'version': '1.9.0'").named("2.jar"));
        assertThat(city.report().mods())
                .extracting(ModInfo::file, ModInfo::state)
                .containsExactly(tuple("1.jar", "loaded"), tuple("2.jar", "skipped"));
        assertThat(problems(city)).startsWith("warning[duplicate-mod]").contains("1.jar", "2.jar");
    }

    @Test
    void twoDifferentFilesOfOneVersionLoadNeither() {
        assertThat(states(start(talker("a").named("1.jar"), ModJar.of("a").named("2.jar"))))
                .containsExactly("a skipped", "a skipped");
    }

    @Test
    void aModIsNotSkippedForOneThatDoesNotLoadAfterAll() {
        assertThat(states(start(
                        ModJar.of("a").manifest("'breaks': {'b': '*'}"),
                        ModJar.of("b").setUp("throw new Error();"))))
                .containsExactly("a loaded", "b failed");
        assertThat(states(start(
                        ModJar.of("a").manifest("'breaks': {'b': '*'}"),
                        ModJar.of("b").manifest("'breaks': {'c': '*'}"),
                        ModJar.of("c"))))
                .containsExactly("a loaded", "c loaded", "b skipped");
    }

    @Test
    void aModDoesNotFailForWhatItsOptionalDependencyLeftUndone() {
        City city = start(
                ModJar.of("b").setUp("throw new Error();"),
                ModJar.of("a")
                        .manifest("'optional': {'b': '*'}")
                        .setUp("if (mod.isLoaded(\"b\")) mod.prefabs().get(\"b:x\");"));
        assertThat(states(city)).containsExactly("a loaded", "b failed");
    }

    @Test
    void aZipsEntriesMayStartWithADot() {
        Path zip = ModJar.zip(
                folder.resolve("a.zip"),
                Map.of("./mod.json", ModJar.of("a").files().get("mod.json")));
        assertThat(City.builder().check(List.of(zip)).mods())
                .extracting(ModInfo::state)
                .containsExactly("loaded");
    }

    @Test
    void aModThatBreaksAnotherIsSkipped() {
        assertThat(states(start(ModJar.of("old"), ModJar.of("new").manifest("'breaks': {'old': '<2'}"))))
                .containsExactly("old loaded", "new skipped");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'version': 'one' | is not a version",
                "'depends': {'b': '>=1 and <2'} | is not a range",
                "'dependencies': {} | did you mean \"depends\"",
                "'main': 'no.Such' | has no class",
                "'id': 'Big Mod' | not a valid mod id"
            })
    void aBadManifestGivesItsPlace(String members, String message) {
        assertThat(problems(start(ModJar.of("m").manifest(members))))
                .contains("error[bad-manifest]", "m.jar/mod.json:1:", message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"throw new IllegalStateException(\"no\");", "throw new AssertionError();", "setUp(mod);"})
    void aFailedSetUpSkipsItsDependentsAndNoOthers(String failure) {
        City city = start(ModJar.of("b").setUp(failure), talker("a").manifest("'depends': {'b': '*'}"), talker("c"));
        assertThat(states(city)).containsExactly("c loaded", "a skipped", "b failed");
        assertThat(problems(city)).contains("Main.java:1", "a needs b, and b failed");
        assertThat(log).containsOnly("[c] up");
    }

    @Test
    void blameGoesToTheModWhoseCodeThrew() {
        ModJar library = ModJar.of("b").setUp("", "public static void help() { throw new IllegalStateException(); }");
        assertThat(states(start(library, ModJar.of("a").needs(library).setUp("mods.b.Main.help();"))))
                .containsExactly("a skipped", "b failed");
    }

    @Test
    void aModSeesNoModThatItDidNotDeclare() {
        ModJar library = ModJar.of("b").setUp("");
        City city = start(
                library, ModJar.of("a").needs(library).manifest("'depends': {}").setUp("new mods.b.Main();"));
        assertThat(problems(city)).contains("mod \"a\"", "missing-member");
    }

    @Test
    void aBundledCopyOfTheApiIsIgnored() throws IOException {
        try (InputStream api = Mod.class.getResourceAsStream("Mod.class")) {
            assertThat(problems(start(talker("a").entry("dev/borough/api/Mod.class", api.readAllBytes()))))
                    .startsWith("warning[bundled-api]");
        }
        assertThat(log).containsExactly("[a] up");
    }

    @Test
    void staticStateDoesNotCrossToTheNextCity() {
        CityBuilder builder = builder(ModJar.of("a").setUp("mod.log(\"\" + ++count);", "static int count;"));
        keep(builder.create());
        keep(builder.create());
        assertThat(log).containsExactly("[a] 1", "[a] 1");
    }

    @Test
    void aModsTextCannotForgeALineOfTheLog() {
        start(ModJar.of("a").setUp("mod.log(\"x\\n[b] \\033[2J\");"));
        assertThat(log).containsExactly("[a] x\\n[b] \\u001b[2J");
    }

    @Test
    void aFailureInPlayDropsItsCommandsStopsItsDependentsAndIsToldOnce() {
        String creating = "mod.systems().add(\"s\", Phase.FIXED_UPDATE, s -> f -> { f.commands().create(); %s });";
        ModJar failing = ModJar.of("a")
                .setUp(creating.formatted("if (f.tick() == 2) throw new IllegalStateException(\"oops\");"));
        City city = start(
                failing,
                ModJar.of("b").needs(failing).setUp(creating.formatted("")),
                ModJar.of("c").setUp(creating.formatted("")));
        int before = city.entities();
        city.tick(5);
        assertThat(city.entities() - before).isEqualTo(2 + 3 + 5);
        assertThat(states(city)).containsExactly("c loaded", "a failed", "b skipped");
        assertThat(problems(city))
                .containsOnlyOnce("error[mod-failed]")
                .contains("mod \"a\" 1.0.0 failed in system a:s at tick 2", "Main.java:1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "public static class C { public List<String> names; } | names",
                "public static class C { int hidden; } | hidden",
                "public static class C { public final int fixed = 1; } | fixed",
                "public record C(int x) {} | not a record",
                "public class C {} | must be static",
                "static class C {} | must be public"
            })
    void aComponentOfAnotherShapeRefusesItsMod(String type, String named) {
        assertThat(problems(start(ModJar.of("m").setUp("", "@Component(\"c\") " + type))))
                .contains("error[bad-component]", named);
    }
}
