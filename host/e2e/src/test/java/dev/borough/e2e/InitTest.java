package dev.borough.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.borough.host.fixture.ModJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tutorial, from {@code init} to the mod's effect in a city. */
class InitTest {
    @TempDir
    Path folder;

    private Launched borough(String... arguments) {
        return Launched.with("1g", folder, arguments);
    }

    /** The x of each of a prefab's objects in a new city. */
    private List<Double> placesOf(String prefab) {
        assertThat(borough("new", "--map", "tiny", "--objects", "objects.jsonl").exitCode())
                .isZero();
        return Project.read(folder.resolve("objects.jsonl"))
                .lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .filter(object -> object.get("prefab").getAsString().equals(prefab))
                .map(object -> object.getAsJsonArray("position").get(0).getAsDouble())
                .toList();
    }

    /** A local repository with all that this build has downloaded, and nothing of Borough's. */
    private Path repositoryWithoutBorough() throws IOException {
        Path repository = Files.createDirectory(folder.resolve("repository"));
        try (Stream<Path> groups = Files.list(Path.of(System.getProperty("localRepository")))) {
            for (Path group : groups.filter(path -> !path.endsWith("dev")).toList())
                Files.createSymbolicLink(repository.resolve(group.getFileName()), group);
        }
        return repository;
    }

    @Test
    @Tag("slow")
    void theProjectBuildsAnywhereAndItsJarChangesACity() throws IOException, InterruptedException {
        assertThat(borough("init", "my mods/Pink Spring").exitCode()).isZero();
        Path project = folder.resolve("my mods/Pink Spring");
        Path main = project.resolve("src/main/java/mods/pink_spring/Main.java");
        Files.writeString(main, Project.read(main).replace("mod.systems()", """
            int edge = mod.settings().integer("edge", 1000, 0, 100_000);
            mod.placeholders()
                    .adjustWeight((site, variation, weight) -> site.x() < edge ? weight : 0)
                    .forPrefabs("pink_tree");
            mod.systems()"""));

        Process maven = new ProcessBuilder(
                        Path.of(System.getProperty("maven.home"), "bin", "mvn").toString(),
                        "--batch-mode",
                        "--strict-checksums",
                        "-Dmaven.repo.local=" + repositoryWithoutBorough(),
                        "verify")
                .directory(project.toFile())
                .redirectErrorStream(true)
                .start();
        String log = new String(maven.getInputStream().readAllBytes(), UTF_8);
        assertThat(maven.waitFor()).as(log).isZero();
        try (Stream<Path> links = Files.list(folder.resolve("repository"))) {
            for (Path link : links.filter(Files::isSymbolicLink).toList()) Files.delete(link);
        }
        assertThat(log)
                .contains("Tests run: 17, Failures: 0, Errors: 0, Skipped: 0")
                .doesNotContain("WARNING");

        Path mods = Files.createDirectory(folder.resolve("mods"));
        Files.copy(project.resolve("target/pink-spring.jar"), mods.resolve("pink-spring.jar"));
        Files.writeString(mods.resolve("choices.json"), ModJar.json("{'settings': {'pink-spring': {'edge': 80}}}"));
        assertThat(placesOf("pink-spring:pink_tree")).isNotEmpty().allMatch(x -> x < 80);
    }

    @Test
    void aDataOnlyModValidatesAndNeedsNoBuild() {
        assertThat(borough("init", "mods/pink", "--data-only").exitCode()).isZero();
        assertThat(placesOf("pink:pink_tree")).isNotEmpty();
        Launched validated = borough("validate", "mods/pink", "--map", "tiny");
        assertThat(validated.exitCode()).isZero();
        assertThat(validated.result().getAsJsonArray("checks").asList())
                .hasSize(11)
                .allMatch(check ->
                        check.getAsJsonObject().get("result").getAsString().equals("passed"));
    }

    @Test
    void nothingThatIsThereIsTouched() throws IOException {
        Path notes =
                Files.writeString(Files.createDirectory(folder.resolve("old")).resolve("pom.xml"), "mine");
        assertThat(borough("init", "old").problems())
                .singleElement()
                .asString()
                .contains("bad-output", "already has \"pom.xml\"");
        assertThat(notes).hasContent("mine");
        assertThat(borough("init", "a\"<b>").problems())
                .singleElement()
                .asString()
                .contains("not a valid mod id", "--id");
        assertThat(folder.resolve("a\"<b>")).doesNotExist();
    }

    @Test
    void neitherAProjectNorAFolderOfModsIsTakenForAMod() throws IOException {
        borough("init", "mods/pink", "--data-only");
        Files.writeString(folder.resolve("mods/broken.jar"), "");
        assertThat(borough("validate", "mods").problems())
                .singleElement()
                .asString()
                .contains("name one mod");
        Files.writeString(folder.resolve("pom.xml"), "");
        assertThat(borough("validate", ".").problems())
                .singleElement()
                .asString()
                .contains("is a project");
    }

    @Test
    void anIdThatJavaRefusesStillGivesAPackage() {
        assertThat(borough("init", "new").exitCode()).isZero();
        assertThat(folder.resolve("new/src/main/java/mods/mod_new/Main.java"))
                .content()
                .startsWith("package mods.mod_new;");
    }
}
