package dev.borough.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import dev.borough.host.game.Output;
import dev.borough.host.game.action.Recording;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.ProblemException;
import dev.borough.view.live.Game;
import dev.borough.view.live.Keeper;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "play",
        description =
                "Runs a city, new or saved, and shows it in the browser. Ctrl-C saves it and exits. Without --out, the save goes under saves/.")
final class PlayCommand extends CityCommand {
    @Parameters(
            paramLabel = "SAVE",
            arity = "0..1",
            description = "The save to go on from. Without it the city is new.")
    private @Nullable Path save;

    @Mixin
    private final MapOptions map = new MapOptions();

    @Mixin
    private final Viewing viewing = new Viewing();

    @Mixin
    private final Hosting hosting = new Hosting();

    @Option(
            names = "--autosave",
            paramLabel = "SECONDS",
            description = "The time between autosaves, or 0 for none. Default: 300.")
    private int autosave = 300;

    @Option(names = "--record", paramLabel = "FILE", description = "Write the frames and actions here, for --replay.")
    private @Nullable Path record;

    private @Nullable Recording recording;
    private @Nullable ModWatch watch;
    private @Nullable Autosaves autosaves;

    PlayCommand(Outcome outcome) {
        super(outcome);
        outputs.alwaysSaves = true;
        outputs.picturesNewSaves = false;
    }

    @Override
    Optional<Path> input() {
        return save != null ? Optional.of(save) : map.file();
    }

    @Override
    public void run() {
        viewing.check();
        hosting.check();
        Usage.requireRange("--autosave", autosave, 0, 86_400);
        if (save != null && map.isGiven())
            throw Problem.error(Code.USAGE, "a save has its own map, theme and seed")
                    .withFix("leave those options out, or the save")
                    .toException();
        outputs.recording = record;
        try (ModWatch started = new ModWatch(mods.watched());
                hosting) {
            watch = started;
            super.run();
        }
    }

    @Override
    City start(CityBuilder builder) {
        return save != null ? builder.open(save) : map.applyTo(builder).create();
    }

    @Override
    void play(City first, Consumer<City> finish) {
        if (record != null) recording = first.record();
        tick(first);
        first.releaseGuests();
        Game game = new Game(first, new Owner());
        try {
            viewing.show(game, outcome.say, () -> {
                tellProblems(first);
                hosting.serve(first, outcome.say);
                autosaves = new Autosaves(outputs.save(first), input(), Duration.ofSeconds(autosave));
            });
            try {
                finish.accept(game.city());
            } finally {
                endRecording();
            }
            if (!outcome.profile.isEmpty()) outcome.ghosts = hosting.costs();
        } finally {
            game.city().close();
        }
    }

    private void endRecording() {
        if (record == null || recording == null) return;
        byte[] json = recording.toJson().getBytes(UTF_8);
        recording = null;
        Output.writeKeepingBackup(record, out -> out.write(json));
        outcome.written.put("replay", record);
    }

    /** The page shows problems too, but there may be none open. */
    private void tellProblems(City city) {
        city.report().problems().forEach(outcome::tell);
    }

    private final class Owner implements Keeper {
        @Override
        public boolean haveModsChanged() {
            return requireNonNull(watch).takeChange();
        }

        @Override
        public City reload(City city, Map<String, String> settings) {
            CityBuilder builder = builder();
            settings.forEach(builder::setting);
            City next = builder.reload(city);
            try {
                // No replay could follow a change of mods.
                endRecording();
            } catch (ProblemException e) {
                e.problems().forEach(outcome::tell);
            }
            tellProblems(next);
            next.releaseGuests();
            hosting.serve(next, outcome.say);
            return next;
        }

        @Override
        public void tell(Problem problem) {
            outcome.tell(problem);
        }

        @Override
        public Path save(City city) {
            return outputs.save(city);
        }

        @Override
        public void afterFrame(City city) {
            requireNonNull(autosaves).saveIfDue(city);
        }
    }
}
