package dev.borough.app;

import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "new",
        description =
                "Starts a city, resolves its placeholders and saves it. Without --out, the save and a picture go under saves/.")
final class NewCommand extends CityCommand {
    @Option(
            names = "--map",
            paramLabel = "NAME|FILE",
            description = "A map file, or a map that a mod ships: default, tiny.")
    private String map = "default";

    @Option(
            names = "--theme",
            paramLabel = "ID",
            description = "The city's theme, such as base:north_american. Default: the map's.")
    private @Nullable String theme;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same city. Default: 0.")
    private long seed;

    NewCommand(Outcome outcome) {
        super(outcome);
        outputs.alwaysSaves = true;
    }

    /** A name is a file if there is one, or if it could be nothing else. */
    @Override
    Optional<Path> input() {
        File file = new File(map);
        boolean isFile = file.exists() ? !file.isDirectory() : map.matches("(?is)[^:]*[/\\\\].*|.*\\.json");
        return isFile ? Optional.of(file.toPath()) : Optional.empty();
    }

    @Override
    City start(CityBuilder builder) {
        input().ifPresentOrElse(builder::map, () -> builder.map(map));
        if (theme != null) builder.theme(theme);
        return builder.seed(seed).create();
    }
}
