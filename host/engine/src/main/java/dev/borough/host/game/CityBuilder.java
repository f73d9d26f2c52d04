package dev.borough.host.game;

import dev.borough.host.link.Allocations;
import dev.borough.host.link.Guard;
import dev.borough.host.mods.Candidate;
import dev.borough.host.mods.Choices;
import dev.borough.host.mods.ModFolder;
import dev.borough.host.mods.Roster;
import dev.borough.host.problem.ProblemException;
import dev.borough.host.scene.save.Save;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says which mods and map a city has, and starts it. A builder can start any number of cities. */
public final class CityBuilder {
    public static final int MOST_THREADS = 256;

    Function<Roster, MapChoice> map = roster -> MapChoice.named("default", roster);

    @Nullable
    String theme;

    @Nullable
    String site;

    long seed;
    int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
    private Consumer<String> log = System.err::println;
    private Duration timeout = Duration.ofSeconds(5);
    private Consumer<Report> stuck = report -> {
        report.problems().forEach(System.err::println);
        System.exit(2);
    };

    /** Of the last city that it started. */
    private Supplier<Report> outOfMemory = () -> new Report(List.of(), List.of(new Allocations().outOfMemory()));

    private final Map<Path, Path> mods = new LinkedHashMap<>();
    private Supplier<Choices> choices = () -> Choices.NONE;

    CityBuilder() {}

    /** Adds a mod: a jar, a zip or a folder. The base game is there already. */
    public CityBuilder mod(Path path) {
        mods.putIfAbsent(path.toAbsolutePath().normalize(), path);
        return this;
    }

    /**
     * Adds every mod in a folder, and takes the player's choices from its {@code choices.json}, if it has one.
     *
     * @throws ProblemException if the folder cannot be read
     */
    public CityBuilder modsIn(Path folder) {
        ModFolder.list(folder).forEach(this::mod);
        Path file = folder.resolve(Choices.FILE);
        return Files.exists(file) ? choices(file) : this;
    }

    /** The player's choices: mods that are off, their order and settings, and the winners of conflicts. */
    public CityBuilder choices(Path file) {
        choices = () -> Choices.read(file);
        return this;
    }

    /** The player's choices, given as their JSON. */
    public CityBuilder choicesText(String json) {
        choices = () -> Choices.ofText(json);
        return this;
    }

    /** A map that a mod ships, such as {@code tiny} or {@code alpine:valley}. Without one it is {@code default}. */
    public CityBuilder map(String name) {
        map = roster -> MapChoice.named(name, roster);
        return this;
    }

    public CityBuilder map(Path file) {
        map = roster -> MapChoice.ofFile(file);
        return this;
    }

    /** A map given as its JSON. */
    public CityBuilder mapText(String json) {
        map = roster -> MapChoice.ofText(json);
        return this;
    }

    /** The city's theme, in place of the map's. */
    public CityBuilder theme(String id) {
        theme = id;
        return this;
    }

    /** 0 unless it is set. */
    public CityBuilder seed(long value) {
        seed = value;
        return this;
    }

    /** All cores unless it is set. The city is the same on any number. */
    public CityBuilder threads(int count) {
        if (count < 1 || count > MOST_THREADS)
            throw new IllegalArgumentException("threads must be from 1 to " + MOST_THREADS);
        threads = count;
        return this;
    }

    /** Takes the lines that mods log, from any thread, in place of standard error. */
    public CityBuilder log(Consumer<String> lines) {
        log = lines;
        return this;
    }

    /** The processor time after which a mod's callback is stopped: 5 seconds unless it is set, and from 10 ms to a day. */
    public CityBuilder timeout(Duration limit) {
        if (limit.compareTo(Duration.ofMillis(10)) < 0 || limit.compareTo(Duration.ofDays(1)) > 0)
            throw new IllegalArgumentException("the timeout must be from 0.01 seconds to a day");
        timeout = limit;
        return this;
    }

    /**
     * Is told, on another thread, of a mod that is stuck inside the JDK, where nothing can stop it. The city can then
     * neither go on nor be saved. Unless this is set, the report is printed and the process exits with code 2.
     */
    public CityBuilder whenStuck(Consumer<Report> ending) {
        stuck = ending;
        return this;
    }

    /** For an {@link OutOfMemoryError}, once the city has been closed and let go: the mods that are suspects. */
    public Report outOfMemory() {
        return outOfMemory.get();
    }

    Guard guard(Roster roster) {
        Allocations allocations = new Allocations();
        Consumer<Report> ending = stuck;
        outOfMemory = () -> Report.of(roster, List.of(allocations.outOfMemory()));
        return new Guard(
                timeout,
                fault -> {
                    roster.stop(fault);
                    ending.accept(Report.of(roster, List.of()));
                },
                allocations);
    }

    /** Makes a new city and resolves its placeholders. A bad mod is left out, and named in {@link City#report}.
     *
     * @throws StartException if the map or theme cannot be used
     */
    public City create() {
        return start(() -> null);
    }

    /**
     * Has a new city follow one site, for {@link City#explainSite}.
     *
     * @param key the key of a map's object, a scatter's key and an index as in {@code wood#12}, or a stable id in hex
     */
    public CityBuilder watch(String key) {
        site = key;
        return this;
    }

    /**
     * Loads a save, which has its own map, theme and seed.
     *
     * @throws StartException if the save cannot be read
     */
    public City open(Path save) {
        return start(() -> Save.read(save));
    }

    private City start(Supplier<@Nullable Save> source) {
        Roster roster = null;
        try {
            Roster found = new Roster(BaseGame.find(), List.copyOf(mods.values()), List.of(), choices.get());
            roster = found;
            Save save = source.get();
            return new City(Rejection.retry(found, log, plugins -> new Session(this, found, plugins, save)));
        } catch (ProblemException e) {
            throw new StartException(
                    roster == null ? new Report(List.of(), e.problems()) : Report.of(roster, e.problems()));
        }
    }

    /** Checks the manifests, data, maps and bytecode of some mods, and runs none of their code. The builder's mods serve as dependencies. */
    public Report check(List<Path> checked) {
        Roster roster = new Roster(BaseGame.find(), checked, List.copyOf(mods.values()), Choices.NONE);
        return Rejection.retry(roster, log, plugins -> {
            try (plugins) {
                return check(checked, roster, new Content(roster, plugins, List.of()));
            }
        });
    }

    private static Report check(List<Path> checked, Roster roster, Content content) {
        List<Candidate> asked = roster.loaded().stream()
                .filter(mod -> checked.contains(mod.path))
                .toList();
        return Report.of(
                roster,
                Stream.concat(
                                content.catalog.problems().stream(),
                                MapCheck.of(
                                        asked,
                                        content,
                                        roster.loaded().stream()
                                                .anyMatch(mod -> mod.checked().addsPrefabs()))
                                        .stream())
                        .toList());
    }
}
