package dev.borough.host.game;

import dev.borough.api.ModContext;
import dev.borough.api.ecs.Systems;
import dev.borough.api.placeholder.Placeholders;
import dev.borough.api.placeholder.Prefabs;
import dev.borough.host.problem.Text;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** The {@link ModContext} of one mod in one city. */
final class Context implements ModContext {
    private static final int MOST_LOG_LINES = 10_000;
    private static final int LONGEST_LOG_LINE = 4000;

    private final String id;
    private final Systems systems;
    private final Placeholders placeholders;
    private final Prefabs prefabs;
    private final Consumer<String> log;
    private final AtomicLong logged = new AtomicLong();

    Context(String id, Systems systems, Placeholders placeholders, Prefabs prefabs, Consumer<String> log) {
        this.id = id;
        this.systems = systems;
        this.placeholders = placeholders;
        this.prefabs = prefabs;
        this.log = log;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Systems systems() {
        return systems;
    }

    @Override
    public Placeholders placeholders() {
        return placeholders;
    }

    @Override
    public Prefabs prefabs() {
        return prefabs;
    }

    @Override
    public void log(String message) {
        long line = logged.incrementAndGet();
        if (line > MOST_LOG_LINES + 1) return;
        String text = line > MOST_LOG_LINES
                ? "(its log ends here, after " + Text.count(MOST_LOG_LINES, "line") + ")"
                : String.valueOf(message);
        log.accept("[" + id + "] " + Text.printable(text.substring(0, Math.min(text.length(), LONGEST_LOG_LINE))));
    }
}
