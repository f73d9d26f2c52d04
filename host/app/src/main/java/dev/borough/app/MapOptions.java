package dev.borough.app;

import dev.borough.host.game.CityBuilder;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which new city to make. */
final class MapOptions {
    @Option(
            names = "--map",
            paramLabel = "NAME|FILE",
            description = "A map file, a baked scene, or a map that a mod ships: default, tiny, metropolis.")
    private String map = "default";

    @Option(
            names = "--theme",
            paramLabel = "ID",
            description = "The city's theme, such as base:north_american. Default: the map's.")
    private @Nullable String theme;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same city. Default: 0.")
    private long seed;

    MapOptions() {}

    MapOptions(String map) {
        this.map = map;
    }

    boolean isGiven() {
        return !map.equals("default") || theme != null || seed != 0;
    }

    /** A name is a file if there is one, or if it could be nothing else. */
    Optional<Path> file() {
        File file = new File(map);
        boolean isFile = file.exists() ? !file.isDirectory() : map.matches("(?is)[^:]*[/\\\\].*|.*\\.json");
        return isFile ? Optional.of(file.toPath()) : Optional.empty();
    }

    CityBuilder applyTo(CityBuilder builder) {
        file().ifPresentOrElse(builder::map, () -> builder.map(map));
        if (theme != null) builder.theme(theme);
        return builder.seed(seed);
    }
}
