package dev.borough.app;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Checks mods' manifests, data, maps and bytecode, and runs none of their code.")
final class CheckCommand implements Runnable {
    @Parameters(
            paramLabel = "MOD",
            arity = "1..*",
            description = "A jar, zip or folder. Its dependencies are looked for in the mods folder.")
    private List<Path> checked = List.of();

    @Mixin
    private final ModOptions mods = new ModOptions();

    private final Outcome outcome;

    CheckCommand(Outcome outcome) {
        this.outcome = outcome;
    }

    @Override
    public void run() {
        List<Path> files =
                checked.stream().distinct().map(ModOptions::requireMod).toList();
        outcome.report = mods.builder(outcome).check(files);
    }
}
