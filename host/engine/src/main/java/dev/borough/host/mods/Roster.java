package dev.borough.host.mods;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.borough.host.checker.Checked;
import dev.borough.host.data.DataPack;
import dev.borough.host.link.ModFault;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Problem;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every mod that was found: which are loaded, in what order, and why the others are not. */
public final class Roster {
    public final Choices choices;

    private final List<Candidate> found;

    /** For each id, the file that stands for it. */
    private final Map<String, Candidate> byId;

    private final Set<Problem> problems = new LinkedHashSet<>();
    /** Why mods are skipped for what others are or lack. It is judged anew whenever a mod is taken out. */
    private final Map<Candidate, List<Problem>> skips = new LinkedHashMap<>();

    private List<Candidate> loaded = List.of();

    /**
     * Reads, orders and checks the mods. No mod's code runs.
     *
     * @param spare mods that count only if the others depend on them
     * @param kept mods of an earlier roster, to use in place of what some files now hold */
    public Roster(@Nullable Path base, List<Path> mods, List<Path> spare, Map<Path, Candidate> kept, Choices choices) {
        this.choices = choices;
        Finding finding = new Finding(base, mods, spare, kept, choices);
        found = finding.found;
        byId = finding.byId;
        problems.addAll(finding.problems);
        settle();
    }

    /** Its dependencies whose classes are there to be seen. */
    private List<Candidate> visible(Candidate mod) {
        return mod.declared().stream()
                .map(byId::get)
                .filter(need -> need != null && need.isLoaded() && need.checked != null)
                .toList();
    }

    /** Checks each mod that has not been checked with the dependencies that it now has. Returns whether there was any. */
    private boolean checkAll() {
        Set<Candidate> fresh = new HashSet<>();
        Map<String, Candidate> batch = new LinkedHashMap<>();
        for (Candidate mod : loaded) {
            if (mod.declared().stream().anyMatch(batch::containsKey)) checkAtOnce(batch);
            List<Candidate> visible = visible(mod);
            if (mod.checked != null && visible.equals(mod.checkedWith) && Collections.disjoint(visible, fresh))
                continue;
            fresh.add(mod);
            mod.checkedWith = visible;
            batch.put(mod.id(), mod);
        }
        checkAtOnce(batch);
        return !fresh.isEmpty();
    }

    /** Takes mods of which none needs another's verdict. */
    private void checkAtOnce(Map<String, Candidate> batch) {
        List<Candidate> mods = List.copyOf(batch.values());
        List<Checked> verdicts = mods.parallelStream().map(Candidate::check).toList();
        for (int i = 0; i < mods.size(); i++) accept(mods.get(i), verdicts.get(i));
        batch.clear();
    }

    private void accept(Candidate mod, Checked checked) {
        mod.checked = checked;
        mod.misplacedData().ifPresent(problems::add);
        if (checked.isRefused()) drop(mod, ModState.REFUSED, checked.problems());
        else problems.addAll(checked.problems());
    }

    /** Skips each mod that can no longer load, and orders and checks the rest as if the others had never been there. */
    private void settle() {
        do {
            skips.keySet().forEach(Candidate::reinstate);
            skips.clear();
            order();
        } while (checkAll());
    }

    private void order() {
        while (true) {
            if (skipUnmet() || skipClashing()) continue;
            Map<String, Candidate> standing = new HashMap<>(byId);
            standing.values().removeIf(mod -> !mod.isLoaded());
            LoadOrder order = new LoadOrder(standing, choices);
            Map<Candidate, List<String>> cycles = order.cycles();
            loaded = order.sorted();
            if (cycles.isEmpty()) return;
            cycles.forEach((mod, route) -> skip(
                    mod,
                    List.of(new Needs.Obstacle(
                            Code.UNMET_DEPENDENCY,
                            "Make one of these dependencies optional",
                            String.join(" needs ", route) + ", in a cycle"))));
        }
    }

    /** A mod that clashes with one that may itself have to go waits for that, unless all do. */
    private boolean skipClashing() {
        List<Candidate> clashing = byId.values().stream()
                .filter(mod -> mod.isLoaded() && !Needs.clashes(mod, byId).isEmpty())
                .toList();
        Map<String, Candidate> staying = new HashMap<>(byId);
        clashing.forEach(mod -> staying.remove(mod.id()));
        List<Candidate> sure = clashing.stream()
                .filter(mod -> !Needs.clashes(mod, staying).isEmpty())
                .toList();
        (sure.isEmpty() ? clashing.stream().limit(1) : sure.stream())
                .forEach(mod -> skip(mod, Needs.clashes(mod, byId)));
        return !clashing.isEmpty();
    }

    private boolean skipUnmet() {
        boolean any = false;
        for (Candidate mod : byId.values()) {
            List<Needs.Obstacle> obstacles = mod.isLoaded() ? Needs.unmet(mod, byId) : List.of();
            if (!obstacles.isEmpty()) skip(mod, obstacles);
            any |= !obstacles.isEmpty();
        }
        return any;
    }

    /** Leaves a mod out until the next {@link #settle}. */
    private void skip(Candidate mod, List<Needs.Obstacle> obstacles) {
        skips.put(mod, mod.leaveOut(obstacles));
    }

    private void drop(Candidate mod, ModState state, List<Problem> faults) {
        mod.drop(state, faults);
        problems.addAll(faults);
    }

    /**
     * Takes out each mod that one of these errors blames, and skips those that need it. A mod whose dependency, even an optional
     * one, is blamed too is left for the next try, since its errors may just follow from that.
     */
    public void reject(ModState state, List<Problem> errors) {
        Map<String, List<Problem>> byMod =
                errors.stream().collect(groupingBy(problem -> requireNonNull(problem.mod())));
        Set<String> affected = new HashSet<>();
        for (Candidate mod : loaded) {
            boolean follows = affected.contains(Ids.BASE) || !Collections.disjoint(affected, mod.declared());
            List<Problem> own = byMod.get(mod.id());
            if (own != null && !follows) drop(mod, state, own);
            if (own != null || follows) affected.add(mod.id());
        }
        settle();
    }

    /** Takes out a mod that failed during play, and those that need it. A second fault of the same mod is not told. */
    public void stop(ModFault fault) {
        if (!isLoaded(fault.mod())) return;
        drop(requireNonNull(byId.get(fault.mod())), ModState.FAILED, List.of(problemOf(fault)));
        while (skipUnmet()) {
            // Each round may leave more mods without a dependency.
        }
        loaded = loaded.stream().filter(Candidate::isLoaded).toList();
    }

    /** Takes back what has been said against a mod. */
    public void excuse(String id) {
        problems.removeIf(problem -> id.equals(problem.mod()));
    }

    public boolean isLoaded(String id) {
        Candidate mod = byId.get(id);
        return mod != null && mod.isLoaded();
    }

    /** Whether a mod depends on another, directly or not, optionally or not. */
    private boolean isBuiltOn(Candidate mod, String other) {
        return other.equals(Ids.BASE)
                || foundations(mod).stream().anyMatch(need -> need.id().equals(other));
    }

    /** The loaded mods that a mod depends on, directly or not, optionally or not. */
    private Set<Candidate> foundations(Candidate mod) {
        Set<Candidate> seen = new LinkedHashSet<>();
        Deque<Candidate> pending = new ArrayDeque<>(List.of(mod));
        while (!pending.isEmpty()) {
            pending.pop().declared().stream()
                    .map(byId::get)
                    .filter(need -> need != null && need.isLoaded() && seen.add(need))
                    .forEach(pending::push);
        }
        return seen;
    }

    /** Whether a mod's systems can reach post-update commands, in its own code or a dependency's. */
    public boolean usesPostUpdate(Candidate mod) {
        return Stream.concat(Stream.of(mod), foundations(mod).stream())
                .anyMatch(each -> each.checked().usesPostUpdate());
    }

    public DataPack dataOf(Candidate mod) {
        return new DataPack(
                mod.id(),
                mod.jsonIn("data"),
                mod.jsonIn("lang"),
                other -> isBuiltOn(mod, other),
                mod.manifest().optional().keySet());
    }

    /** In load order. */
    public List<Candidate> loaded() {
        return loaded;
    }

    /** The loaded mods in load order, then the others by id. */
    public List<Candidate> all() {
        Stream<Candidate> others =
                found.stream().filter(mod -> !mod.isLoaded()).sorted(Comparator.comparing(Candidate::id));
        return Stream.concat(loaded.stream(), others).toList();
    }

    public Problem problemOf(ModFault fault) {
        Candidate mod = byId.get(fault.mod());
        return fault.toProblem(mod == null ? "" : mod.version());
    }

    public List<Problem> problems() {
        return Stream.concat(problems.stream(), skips.values().stream().flatMap(List::stream))
                .toList();
    }
}
