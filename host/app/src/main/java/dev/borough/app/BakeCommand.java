package dev.borough.app;

import dev.borough.host.game.CityBuilder;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "bake",
        description =
                "Bakes a map into a scene, which new --map accepts. Its placeholders are resolved by each new city.")
final class BakeCommand implements Runnable {
    @Parameters(paramLabel = "MAP", description = "A map file, or a map that a mod ships.")
    private String map = "";

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "Write the scene here.")
    private Path scene = Path.of("");

    @Option(names = "--force", description = "Replace a file that is there, keeping it as FILE.bak.")
    private boolean force;

    @Mixin
    private final ModOptions mods = new ModOptions();

    private final Outcome outcome;

    BakeCommand(Outcome outcome) {
        this.outcome = outcome;
    }

    @Override
    public void run() {
        CityBuilder builder = mods.builder(outcome);
        Outputs.checkAlone(scene, force, mods.folder());
        outcome.report = new MapOptions(map).applyTo(builder).bake(scene);
        outcome.written.put("scene", scene);
    }
}
