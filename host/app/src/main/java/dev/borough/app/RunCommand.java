package dev.borough.app;

import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "run", description = "Loads a save and runs it. It writes only where an option says.")
final class RunCommand extends CityCommand {
    @Parameters(paramLabel = "SAVE", description = "The save to load.")
    private Path save = Path.of("");

    @Option(
            names = "--purge",
            paramLabel = "MOD",
            description = "First take all of this mod's data out of the city, for good. It needs --out.")
    private @Nullable String purged;

    RunCommand(Outcome outcome) {
        super(outcome);
    }

    @Override
    Optional<Path> input() {
        return Optional.of(save);
    }

    @Override
    City start(CityBuilder builder) {
        if (purged == null) return builder.open(save);
        if (!outputs.saves())
            throw Problem.error(Code.USAGE, "--purge needs --out")
                    .withFix("name the new save with --out")
                    .toException();
        if (route.streams)
            throw Problem.error(Code.USAGE, "--purge needs the whole city")
                    .withFix("leave out --stream")
                    .toException();
        return builder.purge(save, purged);
    }

    @Override
    public void run() {
        super.run();
        if (purged != null)
            outcome.advice = List.of("Purged " + purged
                    + ". Remove the mod if you still have it, or it joins the city again as a new one.");
    }
}
