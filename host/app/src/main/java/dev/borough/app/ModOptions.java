package dev.borough.app;

import dev.borough.host.game.CityBuilder;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Place;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.ProblemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the mods are. */
final class ModOptions {
    private static final Path USUAL = Path.of("mods");

    @Option(names = "--mods", paramLabel = "DIR", description = "The mods folder. Default: mods, if it is there.")
    private @Nullable Path folder;

    @Option(names = "--examples", description = "Also load the example mods.")
    private boolean examples;

    @Option(
            names = "--choices",
            paramLabel = "FILE",
            description = "The player's choices. Default: choices.json in the mods folder, if it is there.")
    private @Nullable Path choices;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "Stop a mod whose callback uses more processor time than this. Default: 5.")
    private @Nullable Double timeout;

    Path folder() {
        return folder == null ? USUAL : folder;
    }

    /** What a running game reloads for. */
    List<Path> watched() {
        return Stream.concat(Stream.of(folder()), Stream.ofNullable(choices)).toList();
    }

    /** Only the file that the option names. */
    @Nullable
    Path choices() {
        return choices;
    }

    Duration timeout() {
        return timeout == null ? CityBuilder.TIMEOUT : Duration.ofMillis(Math.round(timeout * 1000));
    }

    /** The folder of the jars, the examples and what {@code init} copies. */
    static Path home() {
        return Path.of(System.getProperty("borough.home", "."));
    }

    static Path requireMod(Path mod) {
        if (!Files.exists(mod))
            throw noMod(mod, "there is no file or folder " + mod, "name a mod's jar, zip or folder");
        if (!Files.isDirectory(mod) || Files.exists(mod.resolve("mod.json"))) return mod;
        if (Files.exists(mod.resolve("pom.xml")))
            throw noMod(
                    mod,
                    mod + " is a project, not a mod",
                    "run mvn package there, and name the jar in its target folder");
        if (CityBuilder.modFiles(mod).size() > 1)
            throw noMod(mod, mod + " has no mod.json, and holds several files or folders", "name one mod");
        return mod;
    }

    private static ProblemException noMod(Path mod, String message, String fix) {
        return Problem.error(Code.USAGE, message)
                .at(Place.of(mod.toString()))
                .withFix(fix)
                .toException();
    }

    CityBuilder builder(Outcome outcome) {
        CityBuilder builder = outcome.newBuilder();
        try {
            builder.timeout(timeout());
        } catch (IllegalArgumentException e) {
            throw Problem.error(Code.USAGE, "--timeout cannot be " + timeout)
                    .withFix(e.getMessage())
                    .toException();
        }
        if (folder != null || Files.exists(USUAL, LinkOption.NOFOLLOW_LINKS)) builder.modsIn(folder());
        if (examples) builder.modsIn(home().resolve("examples"));
        return choices == null ? builder : builder.choices(choices);
    }
}
