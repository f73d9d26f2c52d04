package dev.borough.host.conformance;

import dev.borough.host.game.CityBuilder;
import dev.borough.host.game.Report;
import dev.borough.host.game.Survey;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The checks that every mod should pass. */
public final class Conformance {
    /**
     * How a mod is played.
     *
     * @param map the name of the one that it is tried on besides its own
     * @param choices a file of the player's choices, for the mod's settings
     */
    public record Options(String map, int ticks, @Nullable Path choices, Duration timeout) {
        public static final String MAP = "base:default";
        public static final int TICKS = 320;
        private static final int MOST_TICKS = 1_000_000;

        /** The ticks are rounded up to whole stretches. */
        public Options {
            if (ticks < 1 || ticks > MOST_TICKS)
                throw Problem.error(Code.USAGE, "a mod cannot be played for " + ticks + " ticks")
                        .withFix("give from 1 to 1,000,000")
                        .toException();
            ticks += Math.floorMod(-ticks, Player.STRETCH);
        }
    }

    private static final String THREADS = "several threads";
    private static final String RELOADED = "saved and loaded";
    private static final String FRAMES = "several ticks a frame";
    private static final String ADDED = "added to an old save";
    private static final String REMOVED = "removed and put back";
    private static final String ELSEWHERE = "a second JVM";
    private static final String CHECK = "manifest, data and bytecode";
    private static final String THEMES = "a new city under every theme";
    private static final String COVERAGE = "every system and hook ran";
    private static final String GHOSTS = "sent to a guest";
    private static final String COST = "cost";
    private static final List<String> ALL =
            List.of(CHECK, THEMES, THREADS, ELSEWHERE, RELOADED, FRAMES, ADDED, REMOVED, GHOSTS, COVERAGE, COST);

    private final Supplier<CityBuilder> builders;
    private final Map<String, List<Problem>> found = new HashMap<>();
    private final Map<String, String> details = new HashMap<>();

    private Conformance(Supplier<CityBuilder> builders) {
        this.builders = builders;
    }

    /**
     * Runs every check, but for those that an earlier failure makes pointless.
     *
     * @param survey of the mod alone
     * @param builders gives a new one for each city
     */
    public static Verdict of(Path mod, Survey survey, Options options, Supplier<CityBuilder> builders) {
        Conformance conformance = new Conformance(builders);
        conformance.add(CHECK, survey.report().problems());
        if (!conformance.hasFailed(CHECK)) {
            Survey.Found own = survey.mods().stream()
                    .filter(each -> each.path().equals(mod))
                    .findFirst()
                    .orElseThrow(() -> Problem.error(Code.USAGE, mod + " is not a mod that can be added to a city")
                            .withFix("name a mod other than the base game")
                            .toException());
            List<String> needs = survey.mods().stream()
                    .filter(each -> !each.equals(own))
                    .map(each -> each.path().toString())
                    .toList();
            Subject subject = new Subject(
                    own.id(),
                    mod.toString(),
                    needs,
                    Objects.toString(options.choices, null),
                    options.timeout.toMillis(),
                    options.ticks,
                    options.map);
            conformance.details.put(CHECK, "mod " + Text.quote(own.id()));
            conformance.play(subject, own.maps());
        }
        List<Check> checks = ALL.stream().map(conformance::check).toList();
        return new Verdict(
                new Report(
                        survey.report().mods(),
                        checks.stream()
                                .flatMap(check -> check.problems().stream())
                                .toList()),
                checks);
    }

    private void play(Subject subject, List<String> ownMaps) {
        List<Subject> subjects = Stream.concat(
                        Stream.of(subject), ownMaps.stream().map(subject::on))
                .distinct()
                .toList();
        Tour tour = new Tour(subject.id(), builders);
        tour.ignore(check(CHECK).problems());
        subjects.forEach(tour::visit);
        add(THEMES, tour.problems);
        if (hasFailed(THEMES)) return;
        details.put(THEMES, tour.cities + " cities of " + subject.ticks() + " ticks");
        add(COVERAGE, tour.neverRan());
        add(COST, tour.expense.warnings(subject.id()));
        details.put(COST, tour.expense.toString());
        add(ADDED, addedLater(subject));
        for (Subject each : subjects) {
            Optional<List<Problem>> arrival = Arrival.of(each, builders);
            add(GHOSTS, arrival.orElse(List.of()));
            if (arrival.isEmpty()) details.put(GHOSTS, "it replicates nothing");
        }
        subjects.forEach(this::compare);
    }

    private void compare(Subject subject) {
        try (Comparison comparison = new Comparison(subject, builders)) {
            add(THREADS, comparison.of(Trial.THREADS));
            add(RELOADED, comparison.of(Trial.RELOADED));
            add(FRAMES, comparison.of(Trial.FAST_FORWARD));
            if (!hasFailed(RELOADED)) add(REMOVED, comparison.of(Trial.REMOVED));
            add(ELSEWHERE, comparison.of(Trial.ELSEWHERE));
        }
    }

    /** The mod joins a city that is under way, sits out some ticks, and comes back. */
    private List<Problem> addedLater(Subject subject) {
        Player player = new Player(subject, builders);
        return player
                .perform(() -> {
                    player.start(player.withoutMod()::create).tick(Player.STRETCH);
                    player.reopen(player.withMod()::open).tick(subject.ticks());
                    player.reopen(player.withoutMod()::open).tick(Player.STRETCH);
                    player.reopen(player.withMod()::open).tick(Player.STRETCH);
                })
                .stream()
                .filter(Problem::isError)
                .map(error -> error.when("in a city that was saved without the mod"))
                .toList();
    }

    private void add(String check, List<Problem> problems) {
        found.computeIfAbsent(check, name -> new ArrayList<>()).addAll(problems);
    }

    private boolean hasFailed(String name) {
        return check(name).hasFailed();
    }

    private Check check(String name) {
        List<Problem> problems = found.get(name);
        return problems == null ? Check.skipped(name) : Check.of(name, details.getOrDefault(name, ""), problems);
    }
}
