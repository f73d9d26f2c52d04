package dev.borough.host.game;

import dev.borough.host.game.net.Joining;
import dev.borough.host.mods.Choices;
import dev.borough.host.mods.ModFolder;
import dev.borough.host.mods.Roster;
import dev.borough.host.problem.ProblemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Says which mods and map a city has, and starts it. A builder can start any number of cities. */
public final class CityBuilder {
    public static final int MOST_THREADS = 256;

    /** Unless {@link #timeout(Duration)} is called. */
    public static final Duration TIMEOUT = Duration.ofSeconds(5);

    private final Options options = new Options();

    CityBuilder() {}

    /** Adds a mod: a jar, a zip or a folder. The base game is there already. */
    public CityBuilder mod(Path path) {
        options.mods.putIfAbsent(path.toAbsolutePath().normalize(), path);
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
        options.choices = () -> Choices.read(file);
        return this;
    }

    /** The player's choices, given as their JSON. */
    public CityBuilder choicesText(String json) {
        options.choices = () -> Choices.ofText(json);
        return this;
    }

    /**
     * Gives a setting a value, in place of the save's and the player's. One that it cannot take is a warning.
     *
     * @param id as in {@code snowfall:snowline}
     */
    public CityBuilder setting(String id, String json) {
        options.settings.put(id, json);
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
        options.map = choice;
        options.mapFile = file;
        return this;
    }

    /** A map given as its JSON. */
    public CityBuilder mapText(String json) {
        return map(roster -> MapChoice.ofText(json), null);
    }

    /** Whether only the sections near a viewpoint are loaded, and so simulated. Unless it is set, all are. */
    public CityBuilder stream(boolean onlyNear) {
        options.streams = onlyNear;
        return this;
    }

    /** The city's theme, in place of the map's. */
    public CityBuilder theme(String id) {
        options.theme = id;
        return this;
    }

    /** 0 unless it is set. */
    public CityBuilder seed(long value) {
        options.seed = value;
        return this;
    }

    /** All cores unless it is set. The city is the same on any number. */
    public CityBuilder threads(int count) {
        if (count < 1 || count > MOST_THREADS)
            throw new IllegalArgumentException("threads must be from 1 to " + MOST_THREADS);
        options.threads = count;
        return this;
    }

    /** Has work that may run at the same time be started last first. A sound mod's city is the same either way. */
    public CityBuilder backwards(boolean lastFirst) {
        options.backwards = lastFirst;
        return this;
    }

    /** Lets a tracer follow the cities that it starts. */
    public CityBuilder trace(Tracer follower) {
        options.tracer = follower;
        return this;
    }

    /** Takes the lines that mods log, from any thread, in place of standard error. */
    public CityBuilder log(Consumer<String> lines) {
        options.log = lines;
        return this;
    }

    /** The processor time after which a mod's callback is stopped: 5 seconds unless it is set, and from 10 ms to a day. */
    public CityBuilder timeout(Duration limit) {
        if (limit.compareTo(Duration.ofMillis(10)) < 0 || limit.compareTo(Duration.ofDays(1)) > 0)
            throw new IllegalArgumentException("the timeout must be from 0.01 seconds to a day");
        options.timeout = limit;
        return this;
    }

    /**
     * Is told, on another thread, of a mod that is stuck inside the JDK, where nothing can stop it. The city can then
     * neither go on nor be saved. Unless this is set, the report is printed and the process exits with code 2.
     */
    public CityBuilder whenStuck(Consumer<Report> ending) {
        options.stuck = ending;
        return this;
    }

    /** For an {@link OutOfMemoryError}, once the city has been closed and let go: the mods that are suspects. */
    public Report outOfMemory() {
        return options.outOfMemory.get();
    }

    /** Makes a new city and resolves its placeholders. A bad mod is left out, and named in {@link City#report}.
     *
     * @throws StartException if the map or theme cannot be used
     */
    public City create() {
        return new City(new Launch(options).fromMap(false));
    }

    /**
     * The same, following one site for {@link City#explainSite}.
     *
     * @param key the key of a map's object, a scatter's key and an index as in {@code wood#12}, or a stable id in hex
     */
    public City createWatching(String key) {
        Launch launch = new Launch(options);
        launch.site = key;
        return new City(launch.fromMap(false));
    }

    /**
     * Writes the map as a scene: in sections, with the metadata of the mods' baking systems, and with its placeholders
     * unresolved. A file that was there is kept as a {@code .bak}.
     *
     * @throws StartException if the map cannot be used
     * @throws ProblemException if the scene was not written
     */
    public Report bake(Path scene) {
        return new Launch(options).bake(scene);
    }

    /** Tells a host which mods this builder has. Then wait until {@link Joining#isWelcome}, and {@link #join}. */
    public Joining greet(Joining joining) {
        try (City own = new City(new Launch(options).replica())) {
            joining.greet(own.parts(), own.report().problems());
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
        Launch launch = new Launch(options);
        launch.settings.putAll(joining.settings());
        return new City(launch.replica()).joined(joining);
    }

    /**
     * Loads a save, which has its own map, theme and seed.
     *
     * @throws StartException if the save cannot be read
     */
    public City open(Path save) {
        return new City(new Launch(options).open(save, Map.of()));
    }

    /**
     * Goes on from a running city with the mods as they are now, by way of a save. A mod that was running and whose file is now broken stays as it was,
     * with the problem in the report. The running city is left as it is, for the caller to close.
     *
     * @throws StartException if no city could be started
     */
    public City reload(City running) {
        return new City(Reloading.run(running.session, new Launch(options)::open));
    }

    /**
     * Loads a save, and takes out for good all that one mod has left in it. If the mod is there, its clean-up runs first. The
     * city goes on without the mod, and with every section loaded. The file is not changed.
     *
     * @throws StartException if the save cannot be read, or the clean-up fails
     * @throws ProblemException if the save does not have that mod
     */
    public City purge(Path save, String mod) {
        return new City(Purging.run(save, mod, options.choices.get(), new Launch(options)::openWhole));
    }

    /** Checks the manifests, data, maps and bytecode of some mods, and runs none of their code. The builder's mods serve as dependencies. */
    public Report check(List<Path> checked) {
        return survey(checked).report();
    }

    /** What {@link #check} finds, and which mods and maps go with those that were checked. */
    public Survey survey(List<Path> checked) {
        return new Launch(options).survey(checked);
    }
}
