package dev.borough.app;

import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "run", description = "Loads a save and runs it. It writes only where an option says.")
final class RunCommand extends CityCommand {
    @Parameters(paramLabel = "SAVE", description = "The save to load.")
    private Path save = Path.of("");

    RunCommand(Outcome outcome) {
        super(outcome);
    }

    @Override
    Optional<Path> input() {
        return Optional.of(save);
    }

    @Override
    City start(CityBuilder builder) {
        return builder.open(save);
    }
}
