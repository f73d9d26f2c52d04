package dev.borough.host.game;

import static java.util.stream.Collectors.toMap;

import dev.borough.host.data.Catalog;
import dev.borough.host.data.Named;
import dev.borough.host.data.PrefabName;
import dev.borough.host.data.PrefabTable;
import dev.borough.host.ecs.Clock;
import dev.borough.host.ecs.EntityWorld;
import dev.borough.host.ecs.Roll;
import dev.borough.host.ecs.Scheduler;
import dev.borough.host.ecs.access.Workers;
import dev.borough.host.ecs.storage.Storage;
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
import dev.borough.host.scene.MapReader;
import dev.borough.host.scene.save.Save;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The parts of one city, put together. If a mod fails on the way, the constructor throws and all of it is thrown away. */
final class Session implements AutoCloseable {
    final Roster roster;
    final Content content;
    final EntityWorld world;
    final PrefabTable prefabs;
    final Furnisher furnisher;
    final Scheduler scheduler;
    final Plugins plugins;
    final @Nullable Watch watch;

    /** The version of each mod that the city started with, by id. One that fails later has run in it all the same. */
    final Map<String, String> started;

    /** The mod whose set-up is running. */
    @Nullable
    Candidate settingUp;

    private final Guard guard;
    private final Workers workers;
    private final Map<String, String> savedVersions;
    private final Map<Candidate, Context> contexts = new LinkedHashMap<>();
    private final List<Problem> warnings = new ArrayList<>();
    private boolean playing;

    Session(CityBuilder options, Roster roster, Plugins plugins, @Nullable Save save) {
        watch = options.site == null ? null : new Watch(options.site, MapReader.identitiesOf(options.site));
        this.roster = roster;
        this.plugins = plugins;

        started = roster.loaded().stream().collect(toMap(Candidate::id, Candidate::version));
        savedVersions = save == null ? Map.of() : save.versions();
        workers = new Workers(options.threads);
        guard = options.guard(roster);
        try {
            content = new Content(roster, plugins, save == null ? List.of() : save.schemas());
            content.readDefaults(guard);
            Storage storage = new Storage(content.registry);
            world = new EntityWorld(
                    storage, workers, save == null ? new Clock(options.seed, true) : save.restore(storage));
            prefabs = new PrefabTable(world, content.catalog);
            furnisher = new Furnisher(world, guard, prefabs, watch, this::fail);
            scheduler = new Scheduler(world, guard, setUp(), furnisher::settle, warnings::add, this::fail);
            if (save == null) readMap(options);
            else warnings.addAll(Leftovers.of(world.storage, prefabs, save.knownMods(), roster::isLoaded));
            scheduler.load();
            playing = true;
        } catch (Throwable thrown) {
            close();
            throw thrown;
        }
    }

    private Roll setUp() {
        roster.choices.startOver();
        Roll roll = new Roll(world);
        furnisher.addSteps(roll);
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
        warnings.addAll(edited.problems());
        contexts.values().forEach(context -> context.settings.warnings().forEach(warnings::add));
        return roll;
    }

    private void readMap(CityBuilder options) {
        Named theme = options.theme == null ? null : theme(options.theme);
        MapChoice map = options.map.apply(roster);
        furnisher.override(MapReader.read(map.source(), map.bytes(), world, prefabs, theme));
    }

    private Named theme(String id) {
        Named theme = prefabs.requirement(Ids.qualify(Ids.BASE, id), PrefabName.Role.THEME);
        if (theme != null) return theme;
        throw Problem.error(Code.USAGE, "unknown theme " + Text.quote(id))
                .withFix(Text.suggest(id, prefabs.idsOf(PrefabName.Role.THEME), "install the mod that has it"))
                .toException();
    }

    /** During play the mod and those that need it stop, and the city goes on. */
    private void fail(ModFault fault) {
        if (!playing) throw fault;
        List<Candidate> before = roster.loaded();
        roster.stop(fault);
        for (Candidate mod : before) {
            if (roster.isLoaded(mod.id())) continue;
            scheduler.stop(mod.id());
            furnisher.stop(mod.id());
        }
    }

    Report report() {
        List<ModInfo> mods = roster.all().stream()
                .map(mod -> {
                    Context context = contexts.get(mod);
                    return ModInfo.of(
                            mod,
                            savedVersions.get(mod.id()),
                            context == null ? List.of() : context.settings.declared());
                })
                .toList();
        return new Report(
                mods,
                Stream.of(roster.problems(), warnings, furnisher.problems())
                        .flatMap(List::stream)
                        .toList());
    }

    @Override
    public void close() {
        guard.close();
        workers.close();
        plugins.close();
    }
}
