package dev.borough.app;

import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import dev.borough.host.game.Pace;
import dev.borough.host.game.net.Joining;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.ProblemException;
import dev.borough.net.Dialer;
import dev.borough.net.Invite;
import dev.borough.view.live.Game;
import dev.borough.view.live.Keeper;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "join",
        description =
                "Joins another player's city, and shows it in the browser. You need the same mods. Ctrl-C leaves.")
final class JoinCommand implements Runnable {
    /** The host answers in its next frame, and sends the land first. */
    private static final int MOST_WAITING_FRAMES = 900;

    @Parameters(paramLabel = "INVITE", arity = "1..*", description = "What borough play --host printed.")
    private List<String> invite = List.of();

    @Option(
            names = "--as",
            paramLabel = "PASS",
            description = "A secret by which the city knows you again. Default: a new one, which is printed.")
    private @Nullable String pass;

    @Option(
            names = "--ticks",
            paramLabel = "N",
            description = "Stay for this many thirtieths of a second, with no viewer.")
    private @Nullable Integer ticks;

    @Mixin
    private final ModOptions mods = new ModOptions();

    @Mixin
    private final Viewing viewing = new Viewing();

    private final Outcome outcome;
    private final Pace pace = new Pace();

    JoinCommand(Outcome outcome) {
        this.outcome = outcome;
    }

    @Override
    public void run() {
        viewing.check();
        if (ticks != null) Usage.requireRange("--ticks", ticks, 0, Integer.MAX_VALUE);
        Invite parsed = Invite.parse(String.join(" ", invite));
        if (pass != null && pass.isBlank())
            throw Problem.error(Code.USAGE, "--as is empty")
                    .withFix("give your pass, or leave the option out")
                    .toException();
        String ownPass = pass != null ? pass : Joining.newPass();
        CityBuilder builder = mods.builder(outcome);
        try (Dialer dialer = new Dialer()) {
            Joining joining = builder.greet(new Joining(ownPass, listener -> dialer.connect(parsed, listener)));
            await(joining::isWelcome, () -> {});
            outcome.say.accept("You are player " + joining.player()
                    + (pass != null ? "" : ". To be that player again, join with --as " + ownPass));
            try (City city = builder.join(joining)) {
                play(city);
            }
        }
    }

    private void play(City city) {
        try {
            await(city.guest()::hasLand, () -> city.frame(0, 0));
            if (ticks == null)
                viewing.show(new Game(city, new Visitor(city.guest().player(), outcome)), outcome.say, () -> {});
            for (int i = 0; ticks != null && i < ticks; i++) {
                city.tick(1);
                pace.await();
            }
            outcome.city = new Outcome.CityFacts(city);
        } finally {
            outcome.report = city.report();
        }
    }

    private void await(BooleanSupplier isDone, Runnable frame) {
        for (int frames = 0; !isDone.getAsBoolean(); frames++) {
            if (frames > MOST_WAITING_FRAMES)
                throw Problem.error(Code.DISCONNECTED, "the host does not answer")
                        .withFix("join again later")
                        .toException();
            frame.run();
            pace.await();
        }
    }

    private record Visitor(int player, Outcome outcome) implements Keeper {
        @Override
        public void tell(Problem error) {
            outcome.tell(error);
        }

        @Override
        public City reload(City city, Map<String, String> settings) {
            throw onlyTheHost("change settings");
        }

        @Override
        public Path save(City city) {
            throw onlyTheHost("save");
        }

        private static ProblemException onlyTheHost(String deed) {
            return Problem.error(Code.USAGE, "only the host can " + deed)
                    .withFix("ask them to")
                    .toException();
        }
    }
}
