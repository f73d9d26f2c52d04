package dev.borough.view.live;

import dev.borough.host.game.City;
import dev.borough.host.game.Pace;
import dev.borough.host.game.Report;
import dev.borough.host.game.StartException;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.ProblemException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Runs a city in real time, for the pages that are open. */
public final class Game {
    /** How long requests may take in each frame, once every page has had one answered. */
    private static final long ANSWERING_NANOS = 8_000_000;

    private static final int MOST_TABS = 16;
    private static final int MOST_SPEED = 16;

    private final Keeper keeper;
    private final Queue<Tab> arrivals = new ConcurrentLinkedQueue<>();
    private final List<Visit> visits = new ArrayList<>();
    private final Map<String, String> settings = new HashMap<>();
    private Stage stage;

    /** Ticks a frame. */
    private int speed = 1;

    private boolean wantsReload;
    private List<Problem> obstacles = List.of();

    /** As the pages were last told. */
    private @Nullable Report report;

    private volatile boolean isStopped;

    private record Notice(String text, boolean isError) {}

    public Game(City city, Keeper keeper) {
        this.keeper = keeper;
        stage = new Stage(city, keeper.player());
    }

    /** The one that is running now. It is the caller's to close, once {@link #run} has returned. */
    public City city() {
        return stage.city;
    }

    /** Any thread may call it. */
    public void stop() {
        isStopped = true;
    }

    void open(Tab tab) {
        arrivals.add(tab);
    }

    /** Returns once it has been stopped. */
    public void run() {
        Pace pace = new Pace();
        for (long frames = 0; !isStopped; frames++) {
            admit();
            answer();
            stage.inspector.keepSketches(visits.stream().anyMatch(visit -> visit.feed.wantsSketches));
            stage.city.frame(speed, Pace.SECONDS);
            if (keeper.haveModsChanged() || wantsReload) reload();
            attempt(() -> keeper.afterFrame(stage.city));
            if (frames % 15 == 0 && !stage.city.report().equals(report)) announce();
            visits.forEach(visit -> visit.show(stage, speed, visits.size()));
            pace.await();
        }
        visits.forEach(visit -> visit.end(stage));
        if (!visits.isEmpty()) stage.city.frame(0, 0);
        visits.forEach(visit -> visit.tab.close());
    }

    private void admit() {
        for (Visit visit : List.copyOf(visits)) {
            if (visit.tab.isClosed() && visits.remove(visit)) visit.end(stage);
        }
        for (Tab tab; (tab = arrivals.poll()) != null; ) {
            // The oldest goes, since it may be one whose browser has vanished.
            if (visits.size() >= MOST_TABS)
                visits.get(visits.size() - MOST_TABS).tab.close();
            visits.add(new Visit(tab, this, stage));
            tab.send("catalogue", Panels.catalogue(stage, obstacles));
        }
    }

    private void answer() {
        long start = System.nanoTime();
        for (boolean more = true; more && System.nanoTime() - start < ANSWERING_NANOS; ) {
            more = false;
            for (Visit visit : visits) more |= visit.answerOne(stage);
        }
    }

    private void announce() {
        report = stage.city.report();
        report.problems().stream().filter(Problem::isError).forEach(keeper::tell);
        if (visits.isEmpty()) return;
        Panels.Catalogue catalogue = Panels.catalogue(stage, obstacles);
        visits.forEach(visit -> visit.tab.send("catalogue", catalogue));
    }

    private void reload() {
        wantsReload = false;
        try {
            City next = keeper.reload(stage.city, Map.copyOf(settings));
            stage.city.close();
            stage = new Stage(next, keeper.player());
            obstacles = List.of();
        } catch (StartException e) {
            obstacles = e.report().problems();
        } catch (ProblemException e) {
            obstacles = e.problems();
        }
        boolean isSound = obstacles.isEmpty() && !stage.city.report().hasErrors();
        tell(isSound ? "Mods reloaded" : "A mod has a problem. The city goes on", !isSound);
        announce();
        touch();
    }

    void touch() {
        visits.forEach(visit -> visit.feed.touch());
    }

    void setSpeed(int ticksAFrame) {
        if (stage.isGuest()) {
            tell("only the host can change the speed", true);
            return;
        }
        speed = Math.max(0, Math.min(MOST_SPEED, ticksAFrame));
    }

    void change(String setting, String json) {
        settings.put(setting, json);
        wantsReload = true;
    }

    void save() {
        attempt(() -> tell("Saved to " + keeper.save(stage.city), false));
    }

    private void attempt(Runnable work) {
        try {
            work.run();
        } catch (ProblemException e) {
            tell(e.problems().get(0).message(), true);
        }
    }

    private void tell(String text, boolean isError) {
        visits.forEach(visit -> visit.tab.send("notice", new Notice(text, isError)));
    }
}
