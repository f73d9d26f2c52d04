package dev.borough.host.game;

import static java.util.stream.Collectors.toMap;

import dev.borough.api.ecs.Phase;
import dev.borough.api.placeholder.Steps;
import dev.borough.host.data.Catalog;
import dev.borough.host.data.ComponentData;
import dev.borough.host.data.Named;
import dev.borough.host.data.PrefabName;
import dev.borough.host.data.PrefabTable;
import dev.borough.host.ecs.Clock;
import dev.borough.host.ecs.EntityWorld;
import dev.borough.host.ecs.Roll;
import dev.borough.host.ecs.Scheduler;
import dev.borough.host.ecs.access.Workers;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.game.action.Rulebook;
import dev.borough.host.ghost.GhostHooks;
import dev.borough.host.json.Source;
import dev.borough.host.link.Guard;
import dev.borough.host.link.ModFault;
import dev.borough.host.mods.Candidate;
import dev.borough.host.mods.ModState;
import dev.borough.host.mods.Plugins;
import dev.borough.host.mods.Roster;
import dev.borough.host.placeholder.Furnisher;
import dev.borough.host.placeholder.Watch;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import dev.borough.host.scene.BakedMap;
import dev.borough.host.scene.Geography;
import dev.borough.host.scene.MapInfo;
import dev.borough.host.scene.MapReader;
import dev.borough.host.scene.save.Save;
import dev.borough.host.scene.save.SaveWriter;
import dev.borough.host.scene.section.Sections;
import dev.borough.host.scene.section.Streaming;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMaps;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The parts of one city, put together. If a mod fails on the way, the constructor throws and all of it is thrown away. */
final class Session implements AutoCloseable {
    final Roster roster;
    final Plugins plugins;
    final Content content;
    final EntityWorld world;
    final Sections sections;
    final Streaming streaming;
    final PrefabTable prefabs;
    final Geography geography;
    final Furnisher furnisher;
    final Rulebook rulebook;
    final GhostHooks ghostHooks;
    final Scheduler scheduler;
    final @Nullable Watch watch;
    final List<Problem> problems = new ArrayList<>();
    final Map<String, Overlay> overlays = new LinkedHashMap<>();
    final Map<String, String> changedSettings;

    /** The version of each mod that the city started with, by id. One that fails later has run in it all the same. */
    final Map<String, String> started;

    /** The ids of those that have failed since, without the mods that were stopped for needing them. */
    final Set<String> failedInPlay = new LinkedHashSet<>();

    /** What the map gave its objects, while it is being baked. */
    Long2ObjectMap<List<ComponentData>> mapComponents = Long2ObjectMaps.emptyMap();

    /** The mod whose set-up is running. */
    @Nullable
    Candidate settingUp;

    private final Deque<Runnable> closers = new ArrayDeque<>();
    private final SaveChanges changes;
    private final Map<Candidate, Context> contexts = new LinkedHashMap<>();
    private boolean playing;

    Session(Launch launch, Roster roster, Plugins plugins, Start start) {
        Options options = launch.options;
        watch = launch.site == null ? null : new Watch(launch.site, MapReader.identitiesOf(launch.site));
        this.roster = roster;
        changedSettings = Map.copyOf(launch.settings);
        this.plugins = plugins;
        started = roster.loaded().stream().collect(toMap(Candidate::id, Candidate::version));
        Save save = start.save();
        changes = new SaveChanges(save == null ? Map.of() : save.versions(), roster);
        Workers workers = new Workers(options.threads);
        workers.backwards = options.backwards;
        Guard guard = launch.guard(roster);
        closers.addAll(List.of(guard::close, workers::close, plugins::close));
        try {
            content = new Content(roster, plugins, save == null ? List.of() : save.schemas());
            content.readDefaults(guard);
            sections = new Sections(new Storage(content.registry));
            closers.add(sections::close);
            if (save != null) changes.restoring(() -> save.restore(sections, workers, guard, start.isBare(started)));
            world = new EntityWorld(
                    sections.storage, workers, save == null ? new Clock(options.seed, true) : save.clock(options.seed));
            prefabs = new PrefabTable(world, content.catalog);
            geography = new Geography(world);
            furnisher = new Furnisher(world, guard, prefabs, geography, watch, this::fail);
            rulebook = new Rulebook(world.storage, geography);
            ghostHooks = new GhostHooks(world.storage, guard, roster::isLoaded, this::fail);
            streaming = new Streaming(world, sections, problems::add);
            scheduler = new Scheduler(world, guard, setUp(guard, start), furnisher::settle, problems::add, this::fail);
            if (options.tracer != null) scheduler.observer = options.tracer.follow(world, prefabs);
            if (start.city() == null) readMap(start.isReplica() ? MapChoice.ofText("{}") : null, options, save);
            begin(start);
        } catch (Throwable thrown) {
            close();
            throw thrown;
        }
    }

    private Roll setUp(Guard guard, Start start) {
        roster.choices.startOver();
        Roll roll = new Roll(
                world, () -> sections.all.stream().map(section -> section.meta).toList());
        furnisher.addSteps(roll);
        roll.addStep(Steps.SECTIONS, Phase.LOAD, this::pack);
        roll.addStep(Ids.ENGINE + ":streaming", Phase.FIXED_UPDATE, streaming::tick);
        List<ModFault> faults = plugins.start(guard, mod -> {
            settingUp = mod;
            return contexts.computeIfAbsent(mod, key -> new Context(mod, this, roll));
        });
        settingUp = null;
        if (!faults.isEmpty())
            throw new Rejection(
                    ModState.FAILED, faults.stream().map(roster::problemOf).toList());
        roster.choices.requireSound();
        Catalog edited = content.edited();
        prefabs.install(edited);
        furnisher.seal();
        problems.addAll(edited.problems());
        contexts.values().forEach(context -> context.settings.warnings().forEach(problems::add));
        if (start.bakes()) roll.keepOnlyBakers();
        if (start.isReplica()) roll.runOnlyPredicted();
        return roll;
    }

    private void pack() {
        if (world.clock.isNewGame) streaming.pack(!scheduler.cast.hasRunAModsSystem());
        geography.forget();
    }

    private void readMap(@Nullable MapChoice given, Options options, @Nullable Save scene) {
        Named theme = options.theme == null ? null : theme(options.theme);
        if (scene != null) {
            Source source = new Source(scene.path().toString(), null, Code.BAD_MAP);
            mapComponents = new BakedMap(world, prefabs)
                    .adopt(source, scene.components(), scene.versions(), scene.schemas(), theme);
            return;
        }
        MapChoice map = given != null ? given : options.map.apply(roster);
        mapComponents = MapReader.read(map.source(), map.bytes(), world, prefabs, theme);
        streaming.metas.resolve(world.get(world.city(), MapInfo.class).sectionSize);
    }

    private Named theme(String id) {
        Named theme = prefabs.requirement(Ids.qualify(Ids.BASE, id), PrefabName.Role.THEME);
        if (theme != null) return theme;
        throw Problem.error(Code.USAGE, "unknown theme " + Text.quote(id))
                .withFix(Text.suggest(id, prefabs.idsOf(PrefabName.Role.THEME), "install the mod that has it"))
                .toException();
    }

    private void begin(Start start) {
        boolean resets = start.resets(started);
        if (resets) streaming.reset(start.streams(), start.loadsAll(started));
        scheduler.bake();
        if (start.bakes()) return;
        if (start.city() != null) problems.addAll(changes.warnings(sections, prefabs));
        furnisher.override(mapComponents);
        mapComponents = Long2ObjectMaps.emptyMap();
        scheduler.load();
        if (resets) streaming.shed();
        playing = true;
    }

    /** During play the mod and those that need it stop, and the city goes on. */
    private void fail(ModFault fault) {
        if (!playing) throw fault;
        List<Candidate> before = roster.loaded();
        if (roster.isLoaded(fault.mod())) failedInPlay.add(fault.mod());
        roster.stop(fault);
        for (Candidate mod : before) {
            if (roster.isLoaded(mod.id())) continue;
            scheduler.cast.stop(mod.id());
            furnisher.stop(mod.id());
        }
    }

    void write(OutputStream save) throws IOException {
        new SaveWriter(world, sections).writeCity(save, started, changes.downgraded);
    }

    Report report() {
        List<String> all = Stream.concat(
                        content.registry.evolutions().stream().flatMap(evolution -> evolution.changes().stream()),
                        prefabs.renamed().stream())
                .toList();
        List<ModInfo> mods = roster.all().stream()
                .map(mod -> {
                    Context context = contexts.get(mod);
                    List<String> own = context == null
                            ? List.of()
                            : all.stream()
                                    .filter(change -> Ids.modOf(change).equals(mod.id()))
                                    .toList();
                    return ModInfo.of(
                            mod,
                            changes.versions.get(mod.id()),
                            own,
                            context == null ? List.of() : context.settings.declared());
                })
                .toList();
        return new Report(
                mods,
                Stream.of(roster.problems(), problems, furnisher.problems())
                        .flatMap(List::stream)
                        .toList());
    }

    @Override
    public void close() {
        while (!closers.isEmpty()) closers.remove().run();
    }
}
