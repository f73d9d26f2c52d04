package dev.borough.host.game;

import dev.borough.host.data.PrefabTable;
import dev.borough.host.ecs.Clock;
import dev.borough.host.ecs.EntityWorld;
import dev.borough.host.ecs.access.Workers;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.mods.Candidate;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.ProblemException;
import dev.borough.host.scene.MapReader;
import java.util.ArrayList;
import java.util.List;

/** Reads the maps that mods ship, each into a world that is thrown away. It runs no mod's code. */
final class MapCheck {
    private MapCheck() {}

    /** @param mayBeAdded whether some mod's code adds prefabs, which a map may then name */
    static List<Problem> of(List<Candidate> mods, Content content, boolean mayBeAdded) {
        List<Problem> problems = new ArrayList<>();
        for (MapChoice map : MapChoice.shippedBy(mods).values()) {
            try (Workers workers = new Workers(1)) {
                EntityWorld world = new EntityWorld(new Storage(content.registry), workers, new Clock(0, true));
                MapReader.read(map.source(), map.bytes(), world, new PrefabTable(world, content.catalog), null);
            } catch (ProblemException e) {
                e.problems()
                        .forEach(problem -> problems.add(
                                mayBeAdded && problem.message().startsWith("unknown prefab")
                                        ? problem.asWarning()
                                        : problem));
            }
        }
        return problems;
    }
}
