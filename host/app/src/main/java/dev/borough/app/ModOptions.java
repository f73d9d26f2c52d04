package dev.borough.app;

import dev.borough.host.game.CityBuilder;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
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

    CityBuilder builder(Outcome outcome) {
        CityBuilder builder = outcome.builder;
        try {
            if (timeout != null) builder.timeout(Duration.ofMillis(Math.round(timeout * 1000)));
        } catch (IllegalArgumentException e) {
            throw Problem.error(Code.USAGE, "--timeout cannot be " + timeout)
                    .withFix(e.getMessage())
                    .toException();
        }
        if (folder != null || Files.exists(USUAL, LinkOption.NOFOLLOW_LINKS)) builder.modsIn(folder());
        if (examples) builder.modsIn(Path.of(System.getProperty("borough.home", "."), "examples"));
        return choices == null ? builder : builder.choices(choices);
    }
}
