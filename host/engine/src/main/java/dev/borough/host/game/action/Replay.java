package dev.borough.host.game.action;

import dev.borough.host.ecs.Clock;
import dev.borough.host.json.Json;
import dev.borough.host.json.JsonInput;
import dev.borough.host.json.Source;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Place;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** Plays a {@link Recording}'s file, or one that somebody wrote. All of it is read before any of it is played. */
public final class Replay {
    public static final int MOST_TICKS_A_FRAME = 10_000;

    private final Desk desk;
    private final Consumer<Problem> warnings;
    private final List<Runnable> steps = new ArrayList<>();

    /** Whether the last step is an action, which still needs a frame. */
    private boolean isWaiting;

    private Replay(Desk desk, Consumer<Problem> warnings) {
        this.desk = desk;
        this.warnings = warnings;
    }

    /**
     * @param warnings is told of each action that is refused
     * @throws ProblemException if the file is at fault, or is of another city
     */
    public static void play(Path file, Desk desk, Supplier<String> hash, Consumer<Problem> warnings) {
        Source source = new Source(file.toString(), null, Code.BAD_ACTIONS);
        Replay replay = new Replay(desk, warnings);
        Optional<Json> read = JsonInput.read(
                source, () -> Files.newInputStream(file), JsonInput.MOST_BYTES, Map.of("steps", replay::read));
        read.ifPresent(top -> {
            top.only(Set.of("$schema", "start", "end", "steps"))
                    .require("steps")
                    .items();
            top.get("end").text("");
            requireHash(top.get("start"), hash, "starts from");
        });
        source.requireSound();
        replay.steps.forEach(Runnable::run);
        if (replay.isWaiting) desk.frame(0, 0);
        requireHash(read.orElseThrow().get("end"), hash, "ends in");
        source.requireSound();
    }

    private static void requireHash(Json expected, Supplier<String> hash, String verb) {
        String found = expected.isPresent() ? hash.get() : "";
        if (!found.equalsIgnoreCase(expected.text(found)))
            expected.error(
                    "the recording " + verb + " the city " + expected + ", but this one is " + Text.quote(found),
                    "replay it on the save, or the map, theme and seed, that it was made on, with the same mods and settings");
    }

    private void read(Json step) {
        isWaiting = !step.get("frames").isPresent();
        if (isWaiting) {
            int player = (int)
                    step.only(Set.of("player", "action", "with")).get("player").whole(1, Clock.MOST_PLAYERS, 1);
            if (desk.forms.read(step).isEmpty()) return;
            Map<String, Json> members = new LinkedHashMap<>(step.members());
            members.remove("player");
            String action = step.withMembers(members).write();
            Place place = step.place();
            steps.add(() -> desk.submit(player, action, ruling -> warn(ruling, place)));
        } else {
            long frames = step.only(Set.of("frames", "ticks")).get("frames").whole(1, Integer.MAX_VALUE, 1);
            int ticks = (int) step.get("ticks").whole(0, MOST_TICKS_A_FRAME, 1);
            steps.add(() -> LongStream.range(0, frames).forEach(i -> desk.frame(ticks, Clock.TICK_SECONDS)));
        }
    }

    private void warn(Ruling ruling, Place place) {
        if (ruling.isRefused())
            warnings.accept(Problem.warning(Code.REFUSED_ACTION, ruling.toString())
                    .at(place)
                    .withFix("change the action, or take it out"));
    }
}
