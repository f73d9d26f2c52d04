package dev.borough.host.game;

import static java.util.Objects.requireNonNull;

import dev.borough.host.link.Allocations;
import dev.borough.host.link.Guard;
import dev.borough.host.mods.Candidate;
import dev.borough.host.mods.Choices;
import dev.borough.host.mods.Roster;
import dev.borough.host.problem.ProblemException;
import dev.borough.host.scene.BakedMap;
import dev.borough.host.scene.save.Save;
import dev.borough.host.scene.save.SaveWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One start of a city: it finds the mods, and tries until none is rejected. */
final class Launch {
    final Options options;

    /** Those that win over the save's and the player's, as JSON by id. */
    final Map<String, String> settings;

    /** The one to watch. */
    @Nullable
    String site;

    Launch(Options options) {
        this.options = options;
        settings = new HashMap<>(options.settings);
    }

    Guard guard(Roster roster) {
        Allocations allocations = new Allocations();
        Consumer<Report> ending = options.stuck;
        options.outOfMemory = () -> Report.of(roster, List.of(allocations.outOfMemory()));
        return new Guard(
                options.timeout,
                fault -> {
                    roster.stop(fault);
                    ending.accept(Report.of(roster, List.of()));
                },
                allocations);
    }

    Report bake(Path scene) {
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

    Session fromMap(boolean bakes) {
        return start(
                options.choices,
                Map.of(),
                options.mapFile != null && Save.isAt(options.mapFile) ? options.mapFile : null,
                save -> {
                    if (save != null && !save.isScene())
                        throw Save.refuse(save.path(), "it is the save of a city, not a map", "use borough run");
                    return new Start(save, options.streams && !bakes, bakes, false);
                });
    }

    Session replica() {
        return start(options.choices, Map.of(), null, save -> new Start(null, false, false, true));
    }

    /** @param kept mods to use in place of what some files now hold */
    Session open(Path save, Map<Path, Candidate> kept) {
        return open(save, options.choices, kept, options.streams);
    }

    /** With every section loaded, and other choices. */
    Session openWhole(Path save, Choices chosen) {
        return open(save, () -> chosen, Map.of(), false);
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
            Roster found =
                    new Roster(BaseGame.find(), List.copyOf(options.mods.values()), List.of(), kept, chosen.get());
            roster = found;
            try (Save save = file == null ? null : Save.open(file)) {
                Start start = how.apply(save);
                return Rejection.retry(found, options.log, plugins -> new Session(this, found, plugins, start));
            }
        } catch (ProblemException e) {
            throw new StartException(
                    roster == null ? new Report(List.of(), e.problems()) : Report.of(roster, e.problems()));
        }
    }

    Survey survey(List<Path> checked) {
        Roster roster =
                new Roster(BaseGame.find(), checked, List.copyOf(options.mods.values()), Map.of(), Choices.NONE);
        return Rejection.retry(roster, options.log, plugins -> {
            try (plugins) {
                return Survey.of(checked, roster, new Content(roster, plugins, List.of()));
            }
        });
    }
}
