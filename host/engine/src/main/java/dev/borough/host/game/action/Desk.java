package dev.borough.host.game.action;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.borough.host.data.PrefabTable;
import dev.borough.host.ecs.Clock;
import dev.borough.host.ecs.EntityWorld;
import dev.borough.host.ecs.Scheduler;
import dev.borough.host.ecs.command.Author;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Mix;
import dev.borough.host.json.Json;
import dev.borough.host.json.JsonInput;
import dev.borough.host.json.Source;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Problem;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes players' actions, and decides each against the city as the one before has left it. */
public final class Desk {

    private static final String FAILED = "its mod has failed";

    private record Request(int player, String json, Consumer<Ruling> answer) {}

    final Forms forms;

    private final Rulebook rulebook;
    private final Scheduler scheduler;

    /** Counts the actions that have been carried out, across saves. */
    private final Author author;

    private final Deque<Request> waiting = new ArrayDeque<>();
    private @Nullable Recording recording;

    public Desk(EntityWorld world, PrefabTable prefabs, Rulebook rulebook, Scheduler scheduler) {
        this.rulebook = rulebook;
        this.scheduler = scheduler;
        forms = new Forms(world.storage, prefabs, rulebook);
        author = world.clock.author(Ids.ENGINE + ":actions");
        scheduler.input = this::decideAll;
    }

    /** Those of the mods that are running. */
    public List<ActionInfo> actions() {
        return rulebook.actions.values().stream()
                .map(Rulebook.Entry::info)
                .filter(info -> scheduler.cast.isActive(info.id()))
                .toList();
    }

    public void submit(int player, Object action, Consumer<Ruling> answer) {
        waiting.add(new Request(requirePlayer(player), jsonOf(action), answer));
    }

    public Ruling preview(int player, Object action) {
        return decide(requirePlayer(player), jsonOf(action), false);
    }

    /** An action's id, if it is an intent. */
    public Optional<String> intentOf(String json) {
        return JsonInput.read(new Source("the action", null, Code.BAD_ACTIONS), json.getBytes(UTF_8))
                .map(top -> top.get("action").text(""))
                .filter(rulebook.intents::contains);
    }

    public String jsonOf(Object action) {
        return action instanceof String json ? json : forms.write(action);
    }

    private static int requirePlayer(int player) {
        if (player < 1 || player > Clock.MOST_PLAYERS)
            throw new IllegalArgumentException("a player's number is from 1 to " + Clock.MOST_PLAYERS);
        return player;
    }

    public Recording record(Supplier<String> hash) {
        recording = new Recording(hash);
        return recording;
    }

    public void frame(int ticks, float seconds) {
        scheduler.frame(ticks, seconds);
        if (recording != null) recording.addFrame(ticks);
    }

    private void decideAll() {
        for (int left = waiting.size(); left > 0; left--) {
            Request request = waiting.remove();
            request.answer.accept(decide(request.player, request.json, true));
        }
    }

    private Ruling decide(int player, String text, boolean isMeant) {
        Source source = new Source("the action", null, Code.BAD_ACTIONS);
        Optional<Json> json = JsonInput.read(source, text.getBytes(UTF_8));
        Forms.Form form = json.map(top -> top.only(Set.of("action", "with")))
                .flatMap(forms::read)
                .orElse(null);
        String id = json.map(top -> top.get("action").text("")).orElse("");
        if (form == null || source.hasProblems()) {
            Problem first = source.problems().get(0);
            return Ruling.refusal(Ruling.WELL_FORMED, first.message() + ": " + first.fix(), id, player);
        }
        if (!scheduler.cast.isActive(id))
            return Ruling.refusal(Ruling.WELL_FORMED, "its mod has stopped, or another has disabled it", id, player);
        Columns values = forms.fill(form).orElse(null);
        if (values == null)
            return Ruling.refusal(Ruling.TARGET_EXISTS, "that object is gone, or is not loaded", id, player);

        Hearing hearing = new Hearing(form.action().type(), values, player, Mix.of(author.key(), author.created));
        rulebook.hearing = hearing;
        Ruling ruling = hear(hearing);
        if (ruling.isRefused() || !isMeant) {
            scheduler.drop(id);
        } else {
            scheduler.commit(id);
            author.created++;
            if (recording != null) recording.addAction(player, json.orElseThrow());
        }
        return ruling;
    }

    private Ruling hear(Hearing hearing) {
        String id = hearing.type.id();
        String refuser = objector(hearing, hearing.type);
        if (refuser == null && !call(id, hearing)) refuser = id;
        if (refuser == null) refuser = objector(hearing, null);
        return new Ruling(
                refuser, Objects.toString(hearing.objection, ""), hearing.plan(), List.copyOf(hearing.created));
    }

    private @Nullable String objector(Hearing hearing, @Nullable ComponentType subject) {
        for (Rulebook.Clause rule : rulebook.rules) {
            if (rule.subject() == subject && scheduler.cast.isActive(rule.id()) && !call(rule.id(), hearing))
                return rule.id();
        }
        return null;
    }

    /** Returns whether the action may go on. */
    private boolean call(String system, Hearing hearing) {
        if (!scheduler.call(system, (int) author.created)) hearing.objection = FAILED;
        return hearing.objection == null;
    }
}
