package dev.borough.app;

import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "mods",
        description =
                "Lists the mods in load order, with their states, conflicts and settings. It sets them up, and writes nothing.")
final class ModsCommand implements Runnable {
    @Option(
            names = "--save",
            paramLabel = "SAVE",
            description = "Also say what loading this save would change or set aside.")
    private @Nullable Path save;

    @Mixin
    private final ModOptions mods = new ModOptions();

    private final Outcome outcome;

    ModsCommand(Outcome outcome) {
        this.outcome = outcome;
    }

    @Override
    public void run() {
        CityBuilder builder = mods.builder(outcome);
        try (City city = save == null ? builder.mapText("{}").create() : builder.open(save)) {
            outcome.report = city.report();
            outcome.listsMods = true;
        }
    }
}
