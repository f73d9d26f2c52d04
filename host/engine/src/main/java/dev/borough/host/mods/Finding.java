package dev.borough.host.mods;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.borough.host.problem.Code;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Place;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the mods' files, and decides which stands for each id. */
final class Finding {
    final List<Candidate> found = new ArrayList<>();
    final Map<String, Candidate> byId = new TreeMap<>();
    final List<Problem> problems = new ArrayList<>();

    private final Choices choices;

    /** The parameters are {@link Roster}'s. */
    Finding(@Nullable Path base, List<Path> mods, List<Path> spare, Map<Path, Candidate> kept, Choices choices) {
        this.choices = choices;
        if (base != null) admit(Candidate.read(base), true);
        mods.parallelStream()
                .map(path -> kept.containsKey(path) ? kept.get(path).againAt(path) : Candidate.read(path))
                .toList()
                .forEach(mod -> admit(mod, false));
        readNeeded(spare);
        found.stream()
                .filter(mod ->
                        mod.manifest != null && (mod.isLoaded() || !mod.id().equals(Ids.BASE)))
                .collect(groupingBy(Candidate::id, TreeMap::new, Collectors.toList()))
                .forEach((id, files) -> byId.put(id, chooseAmong(files)));
        choices.misspelt(found.stream().map(Candidate::id).collect(toSet())).forEach(problems::add);
    }

    private void readNeeded(List<Path> spare) {
        Map<String, List<Candidate>> offers =
                spare.stream().map(Candidate::read).collect(groupingBy(Candidate::id));
        found.forEach(mod -> offers.remove(mod.id()));
        for (int i = 0; i < found.size(); i++) {
            if (found.get(i).manifest == null) continue;
            for (String need : found.get(i).declared()) {
                Objects.requireNonNullElse(offers.remove(need), List.<Candidate>of())
                        .forEach(mod -> admit(mod, false));
            }
        }
    }

    private void admit(Candidate mod, boolean isBase) {
        List<Problem> faults = new ArrayList<>(mod.faults);
        found.add(mod);
        if (!isBase && mod.manifest != null && mod.id().equals(Ids.BASE)) {
            faults.add(Problem.error(Code.BAD_MANIFEST, mod.fileName() + " takes the base game's id")
                    .by(mod.id())
                    .at(Place.of(mod.fileName() + "/" + ModFile.MANIFEST))
                    .withFix("choose another id, and change the base game with patches"));
        }
        Optional<Place> off = choices.disabling(mod.id());
        if (off.isPresent()) disable(mod, off.get());
        else if (!faults.isEmpty()) {
            mod.drop(ModState.REFUSED, faults);
            problems.addAll(faults);
        }
    }

    private void disable(Candidate mod, Place choice) {
        mod.state = ModState.DISABLED;
        mod.reason = new Candidate.Reason("Switch " + mod.id() + " on", mod.id() + " is switched off");
        problems.add(Problem.warning(Code.DISABLED_MOD, "mod " + Text.quote(mod.id()) + " is switched off")
                .by(mod.id())
                .at(choice));
    }

    /** The highest version wins. If two files have that version and differ, neither loads. */
    private Candidate chooseAmong(List<Candidate> files) {
        Candidate winner = Collections.max(
                files, Comparator.comparing(mod -> mod.manifest().version()));
        List<Candidate> newest = files.stream()
                .filter(mod ->
                        mod.manifest().version().compareTo(winner.manifest().version()) == 0)
                .toList();
        boolean ambiguous = newest.stream().anyMatch(mod -> !mod.file.hasSameContent(winner.file));
        for (Candidate mod : files) {
            if (!mod.isLoaded()) continue;
            if (ambiguous && newest.contains(mod)) {
                String paths = newest.stream().map(twin -> twin.path.toString()).collect(joining(" and "));
                problems.addAll(mod.leaveOut(List.of(new Needs.Obstacle(
                        Code.DUPLICATE_MOD,
                        "Keep only one of " + paths,
                        mod.id() + " " + mod.version() + " is in each, with different content"))));
            } else if (mod != winner) {
                mod.state = ModState.SKIPPED;
                String message = "Keep only one of " + mod.path + " and " + winner.path + ": they have " + mod.id()
                        + " " + mod.version() + " and " + winner.version() + ", and only the latter is tried.";
                problems.add(Problem.warning(Code.DUPLICATE_MOD, message)
                        .by(mod.id())
                        .at(Place.of(mod.fileName())));
            }
        }
        return winner;
    }
}
