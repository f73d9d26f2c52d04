package dev.borough.harness;

import dev.borough.api.base.BaseActions;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.QueryOption;
import dev.borough.api.ecs.World;
import dev.borough.api.placeholder.CreationDefinition;
import dev.borough.api.placeholder.MapKey;
import dev.borough.api.placeholder.ObjectDefinition;
import dev.borough.api.placeholder.Placeholder;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.api.placeholder.Prefabs;
import dev.borough.api.placeholder.Transform;
import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import dev.borough.host.game.Pace;
import dev.borough.host.game.Report;
import dev.borough.host.game.Scratch;
import dev.borough.host.game.SiteFacts;
import dev.borough.host.game.action.Ruling;
import dev.borough.host.problem.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A real city for one test. It is empty land, with seed 0 and the European theme, unless the test first says otherwise; it
 * starts when it is first used. If any mod is refused or fails, the call that caused it fails the test with the mod's own
 * report. An id without a colon is the base game's, so give your own whole.
 */
public final class TestCity implements AutoCloseable {
    private final List<Path> mods;
    private final CityBuilder builder = City.builder().mapText("{}");
    private @Nullable City city;

    TestCity(List<Path> mods) {
        this.mods = new ArrayList<>(mods);
        mods.forEach(builder::mod);
    }

    /** The map, as its JSON. Ids in it are whole, such as {@code base:oak}. */
    public TestCity map(String json) {
        return arrange(() -> builder.mapText(json));
    }

    /** A map that a mod ships, such as {@code tiny}. */
    public TestCity mapNamed(String name) {
        return arrange(() -> builder.map(name));
    }

    public TestCity theme(String id) {
        return arrange(() -> builder.theme(id));
    }

    /** The player's choices, as in {@code choices.json}: settings, and mods that are switched off. */
    public TestCity choices(String json) {
        return arrange(() -> builder.choicesText(json));
    }

    /** Adds a mod that is not on the class path: a jar, a zip or a folder. */
    public TestCity mod(Path file) {
        return arrange(() -> {
            mods.add(file);
            builder.mod(file);
        });
    }

    public TestCity seed(long seed) {
        return arrange(() -> builder.seed(seed));
    }

    public TestCity threads(int count) {
        return arrange(() -> builder.threads(count));
    }

    /** Has it load only the sections near its viewpoint, as {@code --stream} does. */
    public TestCity stream() {
        return arrange(() -> builder.stream(true));
    }

    /** Moves the viewpoint of a city that {@link #stream}s, without an action. */
    public void lookAt(float x, float z) {
        started().lookAt(x, z);
    }

    private TestCity arrange(Runnable change) {
        if (city != null)
            throw new IllegalStateException("the city has started: give its map, theme, seed and threads first");
        change.run();
        return this;
    }

    /** What {@code borough check} says of the mods, whatever the {@link #choices}. It starts no city, and fails no test. */
    public Report check() {
        return City.builder().check(mods);
    }

    /** Arranges and inspects the city directly. The test's own copies of the mod's component classes work here. */
    public World world() {
        return started().world();
    }

    public Prefabs prefabs() {
        return started().prefabs();
    }

    /** Makes an object as a system would, hooks included. If a hook vetoes it, the entity does not exist. */
    public Entity place(String prefab, float x, float y, float z) {
        Entity object =
                world().create(CreationDefinition.of(prefabs().get(prefab).entity()), ObjectDefinition.at(x, y, z));
        run(City::settle);
        return object;
    }

    /** Has player 1 take an action, in a frame without a tick. The test fails if it is refused. */
    public Ruling act(Object action) {
        Ruling ruling = attempt(1, action);
        if (ruling.isRefused()) throw new AssertionError(ruling.toString());
        return ruling;
    }

    /** The same for any player, and for an action that may be refused. */
    public Ruling attempt(int player, Object action) {
        List<Ruling> answers = new ArrayList<>();
        started().act(player, action, answers::add);
        frame(0);
        return answers.get(0);
    }

    /** What would come of player 1's action. */
    public Ruling preview(Object action) {
        Ruling ruling = started().preview(1, action);
        requireSound(started());
        return ruling;
    }

    /** The objects that an action placed. One that a hook vetoed is {@link Entity#NONE}. */
    public List<Entity> created(Ruling ruling) {
        return ruling.created().stream().map(started()::find).toList();
    }

    /** Has player 1 take {@code base:place}: rules apply, the treasury pays, and a refusal fails the test. To skip all that, use {@link #place}. */
    public Entity build(String prefab, float x, float z) {
        BaseActions.Place place = new BaseActions.Place();
        place.prefab = prefabs().get(prefab).entity();
        place.x = x;
        place.z = z;
        return created(act(place)).get(0);
    }

    /** Has player 1 remove an object and all that it owns. */
    public void bulldoze(Entity object) {
        BaseActions.Bulldoze bulldoze = new BaseActions.Bulldoze();
        bulldoze.target = object;
        act(bulldoze);
    }

    /** Why a site of the map gets its object in a new city like this one: what {@code borough explain --site} says. */
    public SiteFacts why(String key) {
        try (City again = builder.createWatching(key)) {
            requireSound(again);
            return again.explainSite();
        }
    }

    /** Resolves a placeholder at some new sites at the origin, and counts the objects that result, by prefab. */
    public Map<String, Integer> picks(String placeholder, int sites) {
        return picks(placeholder, sites, 0, 0, 0);
    }

    /** The same, at another spot. */
    public Map<String, Integer> picks(String placeholder, int sites, float x, float y, float z) {
        PrefabRef ref = PrefabRef.of(prefabs().get(placeholder).entity());
        Set<Long> identities = new HashSet<>();
        for (int i = 0; i < sites; i++)
            identities.add(world().stableId(world().create(Placeholder.class, ref, Transform.at(x, y, z))));
        run(City::settle);
        Map<String, Integer> counts = new TreeMap<>();
        find(PrefabRef.class, any -> true).stream()
                .filter(object -> identities.contains(world().stableId(object)))
                .forEach(object -> counts.merge(prefabOf(object), 1, Integer::sum));
        return counts;
    }

    /** The object that the map gave this key. */
    public Entity object(String key) {
        return find(MapKey.class, own -> own.key.equals(key)).stream()
                .findFirst()
                .orElseThrow(() -> new AssertionError("no object has the key " + key));
    }

    /** The objects of one prefab. */
    public List<Entity> objects(String prefab) {
        Entity wanted = prefabs().get(prefab).entity();
        return find(PrefabRef.class, ref -> ref.prefab.equals(wanted));
    }

    private <T> List<Entity> find(Class<T> component, Predicate<T> test) {
        List<Entity> found = new ArrayList<>();
        world().query()
                .read(component)
                .with(QueryOption.INCLUDE_DISABLED)
                .build()
                .forEach((entity, value) -> {
                    if (test.test(value)) found.add(entity);
                });
        return found;
    }

    /** The id of an object's prefab. */
    public String prefabOf(Entity object) {
        return prefabs().of(world().get(object, PrefabRef.class).prefab).id();
    }

    public void tick(int ticks) {
        run(running -> running.tick(ticks));
    }

    /** Runs one frame, which has no tick when the game is paused and several in fast-forward. */
    public void frame(int ticks) {
        run(running -> running.frame(ticks, Pace.SECONDS));
    }

    public String hash() {
        return started().hash();
    }

    /** Goes on from a save of the city, with the mods loaded afresh. Entities stay good. */
    public void saveAndReload() {
        saveAndReload(same -> {});
    }

    /** The same, with changes before the save is opened: {@link #choices} that switch mods off or on, or another {@link #mod}. */
    public void saveAndReload(Consumer<TestCity> changes) {
        try (Scratch scratch = new Scratch()) {
            Path save = scratch.file("city.borough");
            started().save(save);
            close();
            city = null;
            changes.accept(this);
            city = builder.open(save);
        }
        requireSound(city);
    }

    /** The warnings so far. */
    public List<Problem> problems() {
        return started().report().problems();
    }

    private void run(Consumer<City> step) {
        step.accept(started());
        requireSound(started());
    }

    private City started() {
        if (city == null) {
            city = builder.create();
            requireSound(city);
        }
        return city;
    }

    private static void requireSound(City running) {
        Report report = running.report();
        if (report.hasErrors()) throw Failures.of(report.problems());
    }

    @Override
    public void close() {
        if (city != null) city.close();
    }
}
