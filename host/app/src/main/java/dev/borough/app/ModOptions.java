package dev.borough.app;

import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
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

    Path folder() {
        return folder == null ? USUAL : folder;
    }

    CityBuilder builder() {
        CityBuilder builder = City.builder();
        if (folder != null || Files.exists(USUAL, LinkOption.NOFOLLOW_LINKS)) builder.modsIn(folder());
        if (examples) builder.modsIn(Path.of(System.getProperty("borough.home", "."), "examples"));
        return choices == null ? builder : builder.choices(choices);
    }
}
