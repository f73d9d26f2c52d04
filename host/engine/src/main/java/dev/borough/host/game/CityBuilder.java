package dev.borough.host.game;

import static java.util.Objects.requireNonNull;

import dev.borough.host.game.net.Joining;
import dev.borough.host.link.Allocations;
import dev.borough.host.link.Guard;
import dev.borough.host.mods.Candidate;
import dev.borough.host.mods.Choices;
import dev.borough.host.mods.ModFolder;
import dev.borough.host.mods.Roster;
import dev.borough.host.problem.ProblemException;
import dev.borough.host.scene.BakedMap;
import dev.borough.host.scene.save.Save;
import dev.borough.host.scene.save.SaveWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Says which mods and map a city has, and starts it. A builder can start any number of cities. */
public final class CityBuilder {
    public static final int MOST_THREADS = 256;

    /** Unless {@link #timeout(Duration)} is called. */
    public static final Duration TIMEOUT = Duration.ofSeconds(5);

    Function<Roster, MapChoice> map = roster -> MapChoice.named("default", roster);

    @Nullable
    String theme;

    @Nullable
    String site;

    @Nullable
    Tracer tracer;

    final Map<String, String> settings = new HashMap<>();
    boolean backwards;
    long seed;
    int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
    private @Nullable Path mapFile;
    private boolean streams;
    private Consumer<String> log = System.err::println;
    private Duration timeout = TIMEOUT;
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

    /**
     * The mods in a folder: what {@link #modsIn} would add.
     *
     * @throws ProblemException if the folder cannot be read
     */
    public static List<Path> modFiles(Path folder) {
        return ModFolder.list(folder);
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

    /**
     * Gives a setting a value, in place of the save's and the player's. One that it cannot take is a warning.
     *
     * @param id as in {@code snowfall:snowline}
     */
    public CityBuilder setting(String id, String json) {
        settings.put(id, json);
        return this;
    }

    /** A map that a mod ships, such as {@code tiny} or {@code alpine:valley}. Without one it is {@code default}. */
    public CityBuilder map(String name) {
        return map(roster -> MapChoice.named(name, roster), null);
    }

    /** A map's JSON, or a scene that {@link #bake} wrote. */
    public CityBuilder map(Path file) {
        return map(roster -> MapChoice.ofFile(file), file);
    }

    private CityBuilder map(Function<Roster, MapChoice> choice, @Nullable Path file) {
        map = choice;
        mapFile = file;
        return this;
    }

    /** A map given as its JSON. */
    public CityBuilder mapText(String json) {
        return map(roster -> MapChoice.ofText(json), null);
    }

    /** Whether only the sections near a viewpoint are loaded, and so simulated. Unless it is set, all are. */
    public CityBuilder stream(boolean onlyNear) {
        streams = onlyNear;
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

    /** Has work that may run at the same time be started last first. A sound mod's city is the same either way. */
    public CityBuilder backwards(boolean lastFirst) {
        backwards = lastFirst;
        return this;
    }

    /** Lets a tracer follow the cities that it starts. */
    public CityBuilder trace(Tracer follower) {
        tracer = follower;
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
        return new City(fromMap(false));
    }

    /**
     * Writes the map as a scene: in sections, with the metadata of the mods' baking systems, and with its placeholders
     * unresolved. A file that was there is kept as a {@code .bak}.
     *
     * @throws StartException if the map cannot be used
     * @throws ProblemException if the scene was not written
     */
    public Report bake(Path scene) {
        try (Session baked = fromMap(true)) {
            Map<String, String> needed = new TreeMap<>(baked.started);
            needed.keySet().retainAll(new BakedMap(baked.world, baked.prefabs).mods(baked.mapComponents));
            Output.writeKeepingBackup(
                    scene,
                    out -> new SaveWriter(baked.world, baked.sections)
                            .writeScene(out, needed, BakedMap.write(baked.mapComponents)));
            return baked.report();
        }
    }

    private Session fromMap(boolean bakes) {
        return start(choices, Map.of(), mapFile != null && Save.isAt(mapFile) ? mapFile : null, save -> {
            if (save != null && !save.isScene())
                throw Save.refuse(save.path(), "it is the save of a city, not a map", "use borough run");
            return new Start(save, streams && !bakes, bakes, false);
        });
    }

    /** Tells a host which mods this builder has. Then wait until {@link Joining#isWelcome}, and {@link #join}. */
    public Joining greet(Joining joining) {
        try (City own = replica()) {
            joining.greet(own.parts());
        }
        return joining;
    }

    /**
     * A replica of the host's city, with the host's settings. It fills as its frames run, whose ticks are the host's to decide.
     *
     * @throws ProblemException unless the host has let it in
     */
    public City join(Joining joining) {
        if (!joining.isWelcome()) throw new IllegalStateException("the host has not answered yet");
        settings.putAll(joining.settings());
        return replica().joined(joining);
    }

    private City replica() {
        return new City(start(choices, Map.of(), null, save -> new Start(null, false, false, true)));
    }

    /** Has a new city follow one site, for {@link City#explainSite}.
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
        return new City(open(save, choices, Map.of(), streams));
    }

    /**
     * Goes on from a running city with the mods as they are now, by way of a save. A mod that was running and whose file is now broken stays as it was,
     * with the problem in the report. The running city is left as it is, for the caller to close.
     *
     * @throws StartException if no city could be started
     */
    public City reload(City running) {
        return new City(Reloading.run(running.session, (save, kept) -> open(save, choices, kept, streams)));
    }

    /**
     * Loads a save, and takes out for good all that one mod has left in it. If the mod is there, its clean-up runs first. The
     * city goes on without the mod, and with every section loaded. The file is not changed.
     *
     * @throws StartException if the save cannot be read, or the clean-up fails
     * @throws ProblemException if the save does not have that mod
     */
    public City purge(Path save, String mod) {
        return new City(
                Purging.run(save, mod, choices.get(), (file, chosen) -> open(file, () -> chosen, Map.of(), false)));
    }

    private Session open(Path file, Supplier<Choices> chosen, Map<Path, Candidate> kept, boolean onlyNear) {
        return start(chosen, kept, file, save -> {
            if (requireNonNull(save).isScene())
                throw Save.refuse(file, "it is a baked scene, not the save of a city", "use borough new --map");
            return new Start(save, onlyNear, false, false);
        });
    }

    private Session start(
            Supplier<Choices> chosen,
            Map<Path, Candidate> kept,
            @Nullable Path file,
            Function<@Nullable Save, Start> how) {
        Roster roster = null;
        try {
            Roster found = new Roster(BaseGame.find(), List.copyOf(mods.values()), List.of(), kept, chosen.get());
            roster = found;
            try (Save save = file == null ? null : Save.open(file)) {
                Start start = how.apply(save);
                return Rejection.retry(found, log, plugins -> new Session(this, found, plugins, start));
            }
        } catch (ProblemException e) {
            throw new StartException(
                    roster == null ? new Report(List.of(), e.problems()) : Report.of(roster, e.problems()));
        }
    }

    /** Checks the manifests, data, maps and bytecode of some mods, and runs none of their code. The builder's mods serve as dependencies. */
    public Report check(List<Path> checked) {
        return survey(checked).report();
    }

    /** What {@link #check} finds, and which mods and maps go with those that were checked. */
    public Survey survey(List<Path> checked) {
        Roster roster = new Roster(BaseGame.find(), checked, List.copyOf(mods.values()), Map.of(), Choices.NONE);
        return Rejection.retry(roster, log, plugins -> {
            try (plugins) {
                return Survey.of(checked, roster, new Content(roster, plugins, List.of()));
            }
        });
    }
}
