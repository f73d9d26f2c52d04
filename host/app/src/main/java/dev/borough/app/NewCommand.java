package dev.borough.app;

import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "new",
        description =
                "Starts a city, resolves its placeholders and saves it. Without --out, the save and a picture go under saves/.")
final class NewCommand extends CityCommand {
    @Mixin
    private final MapOptions map = new MapOptions();

    NewCommand(Outcome outcome) {
        super(outcome);
        outputs.alwaysSaves = true;
    }

    @Override
    Optional<Path> input() {
        return map.file();
    }

    @Override
    City start(CityBuilder builder) {
        return map.applyTo(builder).create();
    }
}
