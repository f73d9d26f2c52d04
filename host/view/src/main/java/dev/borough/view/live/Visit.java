package dev.borough.view.live;

import dev.borough.api.base.BaseActions;
import dev.borough.api.placeholder.Transform;
import dev.borough.host.game.City;
import dev.borough.host.game.Inspector;
import dev.borough.host.game.action.Ruling;
import dev.borough.view.figure.Figure;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Answers one page, on the game's thread. */
final class Visit {
    private static final int MOST_GHOSTS = 2000;
    private static final long STATUS_NANOS = 400_000_000;

    final Tab tab;
    final Feed feed;

    private final Game game;
    private boolean hasSteered;
    private long nextStatus = System.nanoTime();

    /** @param answer null where there is nothing to tell */
    private record Reply(int number, @Nullable Object answer) {}

    private record Verdict(@Nullable String rule, String reason, int placed, int removed) {
        Verdict(Ruling ruling) {
            this(
                    ruling.rule(),
                    ruling.reason(),
                    ruling.plan().placed().size(),
                    ruling.plan().removed().size());
        }
    }

    Visit(Tab tab, Game game, Stage stage) {
        this.tab = tab;
        this.game = game;
        feed = new Feed(tab);
        Inspector.Bounds bounds = stage.inspector.bounds();
        City city = stage.city;
        tab.later(() -> tab.write(Packets.terrain(city, bounds)));
    }

    /** Returns false if nothing was asked. A page that asks what it cannot mean is closed. */
    boolean answerOne(Stage stage) {
        Request request = tab.poll();
        if (request == null) return false;
        if (request.type == null
                || request.tiles == null
                || request.ray == null
                || request.id == null
                || request.value == null) {
            tab.close();
            return false;
        }
        Consumer<@Nullable Object> reply = answer -> tab.send("reply", new Reply(request.number, answer));
        switch (request.type) {
            case ack -> feed.acknowledge();
            case view -> {
                feed.look(request);
                if (stage.isGuest()) stage.city.lookAt(request.x, request.z);
            }
            case act -> act(stage, request.value.toString(), reply);
            case preview -> reply.accept(preview(stage, request.value.toString()));
            case pick ->
                reply.accept(
                        request.ray.length == 7
                                ? Panels.details(stage, Picker.pick(stage, request.ray))
                                        .orElse(null)
                                : null);
            case inspect ->
                reply.accept(
                        request.id.matches("\\p{XDigit}{16}")
                                ? Panels.details(stage, stage.city.find(HexFormat.fromHexDigitsToLong(request.id)))
                                        .orElse(null)
                                : null);
            case speed -> game.setSpeed(request.speed);
            case save -> game.save();
            case setting -> game.change(request.id, request.value.toString());
        }
        return true;
    }

    private void act(Stage stage, String action, Consumer<@Nullable Object> reply) {
        boolean steers = action.contains("\"base:steer\"");
        hasSteered |= steers;
        stage.city.act(stage.player, action, ruling -> {
            reply.accept(new Verdict(ruling));
            if (!steers) game.touch();
        });
    }

    private Verdict preview(Stage stage, String action) {
        Ruling ruling = stage.city.preview(stage.player, action);
        List<Figure> ghosts = ruling.plan().placed().stream()
                .limit(MOST_GHOSTS)
                .map(placement -> {
                    Transform at = Transform.at(placement.x(), placement.y(), placement.z());
                    at.yaw = placement.yaw();
                    return stage.figures.of(placement.prefab(), at);
                })
                .toList();
        tab.later(() -> tab.write(Packets.ghosts(ruling.isRefused(), ghosts)));
        return new Verdict(ruling);
    }

    void show(Stage stage, int speed, int tabs) {
        if (feed.isReady() && System.nanoTime() - nextStatus >= 0) {
            tab.send("status", Panels.status(stage, speed));
            nextStatus = System.nanoTime() + STATUS_NANOS;
        }
        feed.update(stage, tabs);
    }

    /** A key that was down when the page went must not stay down. */
    void end(Stage stage) {
        stage.ofController(BaseActions.Steer.class).filter(steer -> hasSteered).ifPresent(steer -> {
            steer.forward = 0;
            steer.right = 0;
            steer.buttons = 0;
            stage.city.act(stage.player, steer, ruling -> {});
        });
    }
}
