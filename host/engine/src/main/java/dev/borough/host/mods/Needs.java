package dev.borough.host.mods;

import dev.borough.host.problem.Code;
import dev.borough.host.problem.Ids;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Says why a mod cannot load beside the others, if it cannot. Each reason starts with what to do. */
final class Needs {
    /** One thing that keeps a mod out. */
    record Obstacle(Code code, Candidate.Reason reason) {
        Obstacle(Code code, String remedy, String cause) {
            this(code, new Candidate.Reason(remedy, cause));
        }
    }

    private Needs() {}

    /** What its dependencies lack. The mods are by id, loaded or not. */
    static List<Obstacle> unmet(Candidate mod, Map<String, Candidate> mods) {
        List<Obstacle> obstacles = new ArrayList<>();
        Manifest manifest = mod.manifest();
        String id = mod.id();
        if (!manifest.api().holds(Version.API)) {
            obstacles.add(new Obstacle(
                    Code.INCOMPATIBLE_MOD,
                    "Install a Borough with " + manifest.api().describe("mod API") + ", or another version of " + id,
                    id + " needs that API, and this one is " + Version.API));
        }
        Map<String, Range> required = new TreeMap<>(manifest.depends());
        if (mods.containsKey(Ids.BASE) && !id.equals(Ids.BASE)) required.putIfAbsent(Ids.BASE, Range.ANY);
        required.forEach((need, range) -> {
            Candidate found = mods.get(need);
            String install = "Install " + range.describe(need);
            if (found == null) {
                obstacles.add(new Obstacle(
                        Code.UNMET_DEPENDENCY, install, id + " needs " + need + ", which is not installed"));
            } else if (found.state != ModState.DISABLED
                    && !range.holds(found.manifest().version())) {
                obstacles.add(new Obstacle(
                        Code.UNMET_DEPENDENCY, install, id + " needs it, and " + found.version() + " is installed"));
            } else if (found.reason != null) {
                obstacles.add(new Obstacle(
                        Code.UNMET_DEPENDENCY,
                        found.reason.remedy(),
                        id + " needs " + need + ", and " + found.reason.cause()));
            }
        });
        return obstacles;
    }

    /** The loaded mods that it cannot run beside. */
    static List<Obstacle> clashes(Candidate mod, Map<String, Candidate> mods) {
        List<Obstacle> obstacles = new ArrayList<>();
        mod.manifest().breaks().forEach((other, range) -> {
            Candidate found = mods.get(other);
            if (found != null
                    && found.isLoaded()
                    && range.holds(found.manifest().version())) {
                obstacles.add(new Obstacle(
                        Code.INCOMPATIBLE_MOD,
                        "Remove " + other + " or " + mod.id(),
                        mod.id() + " breaks " + range.describe(other) + ", and " + found.version() + " is installed"));
            }
        });
        mod.manifest().optional().forEach((other, range) -> {
            Candidate found = mods.get(other);
            if (found != null
                    && found.isLoaded()
                    && !range.holds(found.manifest().version())) {
                obstacles.add(new Obstacle(
                        Code.INCOMPATIBLE_MOD,
                        "Install " + range.describe(other) + ", or remove " + other,
                        mod.id() + " works only with that, and " + found.version() + " is installed"));
            }
        });
        return obstacles;
    }
}
