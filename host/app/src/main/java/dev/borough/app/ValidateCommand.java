package dev.borough.app;

import dev.borough.host.conformance.Conformance;
import dev.borough.host.conformance.Verdict;
import dev.borough.host.game.Survey;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "validate", description = "Checks a mod, and then plays it through the conformance checks.")
final class ValidateCommand implements Runnable {
    @Parameters(
            paramLabel = "MOD",
            description = "A jar, zip or folder. Its dependencies are looked for in the mods folder.")
    private Path mod = Path.of("");

    @Option(
            names = "--map",
            paramLabel = "NAME",
            description = "The map to play on, besides the mod's own. Default: default.")
    private String map = Conformance.Options.MAP;

    @Option(names = "--ticks", paramLabel = "N", description = "How long each city is played. Default: 320.")
    private int ticks = Conformance.Options.TICKS;

    @Mixin
    private final ModOptions mods = new ModOptions();

    private final Outcome outcome;

    ValidateCommand(Outcome outcome) {
        this.outcome = outcome;
    }

    @Override
    public void run() {
        Survey survey = mods.builder(outcome).survey(List.of(ModOptions.requireMod(mod)));
        Verdict verdict = Conformance.of(
                mod, survey, new Conformance.Options(map, ticks, mods.choices(), mods.timeout()), outcome::newBuilder);
        outcome.report = verdict.report();
        outcome.checks = verdict.checks();
    }
}
