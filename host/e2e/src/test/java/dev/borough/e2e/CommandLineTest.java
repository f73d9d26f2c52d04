package dev.borough.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.borough.api.base.Appearance;
import dev.borough.api.ecs.Prefab;
import dev.borough.app.Main;
import dev.borough.examples.rogue.RogueMod;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.game.City;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
    @TempDir
    Path folder;

    private record Result(int exit, String out, String err) {
        JsonObject json() {
            return JsonParser.parseString(out).getAsJsonObject();
        }

        String hash() {
            return json().get("hash").getAsString();
        }

        List<String> states() {
            return json().getAsJsonArray("mods").asList().stream()
                    .map(JsonElement::getAsJsonObject)
                    .map(mod ->
                            mod.get("id").getAsString() + " " + mod.get("state").getAsString())
                    .toList();
        }
    }

    /** In the line, {@code @} stands for the test's folder. */
    private Result borough(String line) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        String[] arguments = Stream.of(line.split(" "))
                .map(word -> word.replace("@", folder + File.separator))
                .toArray(String[]::new);
        int exit = Main.run(new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8), arguments);
        return new Result(exit, out.toString(UTF_8), err.toString(UTF_8));
    }

    @ParameterizedTest
    @CsvSource({
        "--help, Commands:",
        "help, Commands:",
        "new -h, --seed",
        "help new, --seed",
        "join --version, Borough 0."
    })
    void helpGoesToStandardOutputAndSucceeds(String line, String part) {
        Result result = borough(line);
        assertThat(result.out()).contains(part);
        assertThat(result.err()).isEmpty();
        assertThat(result.exit()).isZero();
    }

    private Path mods() throws IOException {
        return Files.createDirectories(folder.resolve("mods"));
    }

    private void installRogue() throws Exception {
        Files.copy(
                Path.of(RogueMod.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI()),
                mods().resolve("rogue.jar"));
    }

    @Test
    void theTownWithTheExamplesIsTheSameOnOneThreadAndOnEight() throws IOException {
        Result one = borough("new --examples --json --threads 1 --ticks 31 --out @one --objects @objects");
        assertThat(one.exit).isZero();
        assertThat(one.states())
                .containsExactly(
                        "base loaded",
                        "alpine loaded",
                        "pollution loaded",
                        "snowfall loaded",
                        "tree-keeper loaded",
                        "treeline loaded");
        assertThat(one.json().getAsJsonArray("problems")).isEmpty();
        assertThat(Files.readAllLines(folder.resolve("objects")).size()).isGreaterThan(100_000);
        assertThat(borough("new --examples --json --threads 8 --ticks 31 --out @eight")
                        .hash())
                .isEqualTo(one.hash());
    }

    @Test
    void theBaseGameHasAHundredPrefabs() {
        try (City city = City.builder().mapText("{}").create()) {
            assertThat(city.world()
                            .query()
                            .withAll(Prefab.class, Appearance.class)
                            .build()
                            .count())
                    .isGreaterThanOrEqualTo(100);
        }
    }

    @Test
    void aThemeIsPlainToSeeInThePicture() throws IOException {
        borough("new --map tiny --out @a --png @a.png");
        borough("new --map tiny --theme base:north_american --out @b --png @b.png");
        BufferedImage european = ImageIO.read(folder.resolve("a.png").toFile());
        BufferedImage american = ImageIO.read(folder.resolve("b.png").toFile());
        int width = Math.min(european.getWidth(), american.getWidth());
        int height = Math.min(european.getHeight(), american.getHeight());
        assertThat(IntStream.range(0, width * height)
                        .filter(i -> european.getRGB(i % width, i / width) != american.getRGB(i % width, i / width))
                        .count())
                .isGreaterThan(width * height / 10);
    }

    @Test
    void rogueIsRefusedWhileTheOthersLoad() throws Exception {
        installRogue();
        Result result = borough("new --map tiny --examples --mods @mods --json --out @city");
        assertThat(result.exit).isEqualTo(1);
        assertThat(result.states())
                .containsExactly(
                        "base loaded",
                        "alpine loaded",
                        "pollution loaded",
                        "snowfall loaded",
                        "tree-keeper loaded",
                        "treeline loaded",
                        "rogue refused");
        assertThat(result.out)
                .contains(
                        "\"code\":\"structural-change\",\"severity\":\"error\",\"mod\":\"rogue\",\"file\":\"FellSystem.java\",\"line\":");
        assertThat(result.hash())
                .isEqualTo(
                        borough("new --map tiny --examples --json --out @clean").hash());
    }

    @Test
    void checkRunsNoCodeAndFindsDependenciesInTheModsFolder() throws Exception {
        installRogue();
        ModJar library = ModJar.of("lib");
        library.writeTo(mods());
        ModJar.of("m").needs(library).setUp("throw new Error();").writeTo(folder);
        assertThat(borough("check @m.jar --mods @mods"))
                .extracting(Result::exit, Result::err)
                .containsExactly(0, "");
        assertThat(borough("check @m.jar"))
                .extracting(Result::exit, Result::err)
                .satisfies(all -> assertThat(all.toString()).startsWith("[1,").contains("Install lib"));
        assertThat(borough("check @mods/rogue.jar").exit).isEqualTo(1);
    }

    @Test
    void runningOnFromASaveIsLikeNeverHavingStoppedAndWritesNothing() {
        borough("new --map tiny --examples --ticks 50 --out @half");
        Result rest = borough("run @half --examples --ticks 50 --json");
        assertThat(folder.toFile().list()).containsExactly("half");
        assertThat(rest.hash())
                .isEqualTo(borough("new --map tiny --examples --ticks 100 --json --out @whole")
                        .hash());
        assertThat(rest.json().get("tick").getAsInt()).isEqualTo(100);
    }

    @Test
    void aSaveIsReplacedOnlyByForceWhichKeepsIt() throws IOException {
        Path save = Files.writeString(folder.resolve("city"), "mine");
        assertThat(borough("new --map tiny --out @city").exit).isEqualTo(2);
        assertThat(save).hasContent("mine");
        assertThat(borough("new --map tiny --out @city --force").exit).isZero();
        assertThat(folder.resolve("city.bak")).hasContent("mine");
    }

    @ParameterizedTest
    @CsvSource({"height, -3, is not a size", "color, '\"red\"', is not a colour"})
    void anAppearanceThatCannotBeDrawnIsRefused(String field, String value, String reason) {
        Path jar = ModJar.of("m")
                .data("{'prefabs': [{'id': 'a', 'components': {'base:appearance': {'" + field + "': " + value + "}}}]}")
                .writeTo(folder);
        assertThat(borough("check " + jar).err()).contains(reason);
    }

    @Test
    void recoveringFromABackupNeverOverwritesIt() throws IOException {
        borough("new --map tiny --out @city.bak");
        byte[] good = Files.readAllBytes(folder.resolve("city.bak"));
        Files.writeString(folder.resolve("city"), "damaged");
        assertThat(borough("run @city.bak --out @city --force").err())
                .contains("--out and the input both need city.bak");
        assertThat(folder.resolve("city.bak")).hasBinaryContent(good);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "new --tiks 3 | usage | --ticks",
                "new --tiks=3 | usage | --ticks",
                "nwe | usage | did you mean new?",
                "new --threads 0 --out @x | usage | from 1",
                "new --mods @absent --out @x | usage | absent",
                "new --theme eurpean --out @x | usage | base:european",
                "new --map tyny --out @x | bad-map | tiny",
                "new --map @absent.json --out @x | bad-map | no such file",
                "new --map @map.json --out @x | bad-map | did you mean",
                "new --map tiny --out @no/x | bad-output | no folder",
                "new --map tiny --out @x --png @x | bad-output | a file of its own",
                "new --map @map.json --out @x --objects @map.json --force | bad-output | the input",
                "mods --choices @map.json | bad-choices | unknown key",
                "mods --save @map.json | bad-save | not a Borough save",
                "explain base:oka | usage | base:oak",
                "explain | usage | either",
                "explain --map tiny --site nowhere | usage | nowhere",
                "run @map.json | bad-save | not a Borough save",
                "check @absent.jar | usage | absent.jar"
            })
    void aJobThatCannotBeDoneSaysWhyInJsonAndWritesNothing(String line, String code, String hint) throws IOException {
        Files.writeString(folder.resolve("map.json"), "{\"objects\": [{\"prefab\": \"base:oka\"}]}");
        Result result = borough(line + " --json");
        assertThat(result.exit).isEqualTo(2);
        JsonObject problem = result.json().getAsJsonArray("problems").get(0).getAsJsonObject();
        assertThat(problem.get("code").getAsString()).isEqualTo(code);
        assertThat(problem.get("message").getAsString()).contains(hint);
        assertThat(folder.toFile().list()).containsExactly("map.json");
    }

    @Test
    void aModsLogAndFailureGoToStandardErrorWithoutTheHostsFrames() throws IOException {
        ModJar.of("m")
                .setUp(
                        "mod.log(\"hello\"); mod.systems().add(\"s\", Phase.UPDATE, s -> f -> { throw new IllegalStateException(); });")
                .writeTo(mods());
        Result result = borough("new --map tiny --mods @mods --ticks 3 --out @city");
        assertThat(result.exit).isEqualTo(1);
        assertThat(result.err)
                .contains("[m] hello", "error[mod-failed]", "Main.java:1")
                .doesNotContain("dev.borough.host");
        assertThat(result.out).contains("at tick 3").doesNotContain("hello");
    }

    @Test
    void modsListsStatesSettingsAndConflictsAndWhatASaveWouldSetAside() throws IOException {
        String patch = "{'patches': [{'prefab': 'base:oak', 'set': {'probability': %d}}]}";
        ModJar.of("a").data(patch.formatted(1)).writeTo(mods());
        ModJar.of("b").data(patch.formatted(2)).writeTo(mods());
        borough("new --map tiny --examples --mods @mods --out @city");
        Files.writeString(
                mods().resolve("choices.json"),
                ModJar.json("{'disabled': ['alpine'], 'settings': {'snowfall': {'snowline': 300}}}"));
        ModJar.of("b").manifest("'version': '2.0.0'").data(patch.formatted(2)).writeTo(mods());

        Result listed = borough("mods --examples --mods @mods");
        assertThat(listed.exit).isZero();
        assertThat(listed.out)
                .containsPattern(
                        "(?s)loaded +base.*loaded +b +2.0.0 +b.jar.*snowline = 300 +the player's; default 500.*disabled +alpine");
        assertThat(listed.err).contains("warning[patch-conflict]", "warning[disabled-mod]");

        Result withSave = borough("mods --examples --mods @mods --save @city");
        assertThat(withSave.out).contains("2.0.0 (saved with 1.0.0)", "snowline = 500");
        assertThat(withSave.err).contains("warning[absent-mod]", "alpine:larch");
    }

    @Test
    void explainTellsWhoSetEachFieldOfAPrefab() {
        assertThat(borough("explain alpine:larch --examples").out)
                .containsPattern("components base:appearance height +24 +alpine +alpine.jar/data/alpine.json:\\d+")
                .containsPattern("components base:appearance shape +\"cone\" +base ");
        assertThat(borough("explain alpine:larch --examples --json").out)
                .contains("{\"field\":\"probability\",\"value\":90,\"mod\":\"alpine\"");
    }

    @Test
    void explainTellsWhyASiteGotItsObject() throws IOException {
        Files.writeString(
                folder.resolve("map.json"),
                ModJar.json("{'objects': [{'key': 'k', 'prefab': 'base:forest_tree', 'position': [0, 125, 0]}]}"));
        borough("new --map @map.json --examples --seed 3 --out @city --objects @objects");
        String prefab = JsonParser.parseString(Files.readString(folder.resolve("objects")))
                .getAsJsonObject()
                .get("prefab")
                .getAsString();
        assertThat(borough("explain --map @map.json --site k --examples --seed 3").out)
                .contains(
                        "base:forest_tree picks " + prefab,
                        "requires alpine:valley",
                        "then 50 (treeline, adjustWeight hook)",
                        prefab + " stands there");
    }

    @Test
    void theProfileSumsEachModAboveItsSystems() {
        assertThat(borough("new --map tiny --examples --ticks 60 --profile --out @city").out)
                .containsPattern("(?s)\nsnowfall +\\d.*\n  snowfall:melt +60 ");
    }

    @Test
    void aBakedSceneStreamsAndAModCanBePurgedFromItsCity() {
        assertThat(borough("bake tiny --out @scene").out()).contains("scene");
        assertThat(borough("bake tiny --out @scene").err()).contains("already exists");
        Result streamed = borough("new --map @scene --seed 3 --stream --examples --out @a --json");
        assertThat(streamed.hash())
                .isEqualTo(borough("new --map tiny --seed 3 --examples --out @b --json")
                        .hash());
        assertThat(streamed.json().get("loadedEntities").getAsInt())
                .isLessThan(streamed.json().get("entities").getAsInt());
        assertThat(borough("run @a --purge alpine").exit()).isEqualTo(2);
        assertThat(borough("run @a --purge alpin --out @c").err()).contains("did you mean \"alpine\"");
        assertThat(borough("run @a --purge alpine --out @c").exit()).isZero();
        assertThat(borough("mods --save @a").err()).contains("alpine:");
        assertThat(borough("mods --save @c").err()).doesNotContain("alpine");
    }
}
