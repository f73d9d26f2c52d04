package dev.borough.app;

import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "explain",
        description = "Tells who set each field of a prefab, or why a site of a new city gets its object.")
final class ExplainCommand implements Runnable {
    @Parameters(paramLabel = "PREFAB", arity = "0..1", description = "A prefab's id, such as base:oak.")
    private @Nullable String prefab;

    @Option(
            names = "--site",
            paramLabel = "KEY",
            description = "An object's key, a scatter's key and index as in wood#12, or an id from --objects.")
    private @Nullable String site;

    @Mixin
    private final MapOptions map = new MapOptions();

    @Mixin
    private final ModOptions mods = new ModOptions();

    private final Outcome outcome;

    ExplainCommand(Outcome outcome) {
        this.outcome = outcome;
    }

    @Override
    public void run() {
        if ((prefab == null) == (site == null)) {
            throw Problem.error(Code.USAGE, "explain takes either a prefab or --site")
                    .withFix("see borough explain --help")
                    .toException();
        }
        CityBuilder builder = mods.builder(outcome);
        try (City city = site == null
                ? builder.mapText("{}").create()
                : map.applyTo(builder).createWatching(site)) {
            outcome.report = city.report();
            if (prefab != null) outcome.prefab = city.explain(prefab);
            else outcome.site = city.explainSite();
        }
    }
}
