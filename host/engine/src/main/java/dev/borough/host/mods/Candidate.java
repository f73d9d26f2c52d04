package dev.borough.host.mods;

import static java.util.Objects.requireNonNull;

import dev.borough.host.checker.Checked;
import dev.borough.host.checker.Checker;
import dev.borough.host.checker.rules.Subject;
import dev.borough.host.checker.scope.Scope;
import dev.borough.host.json.JsonInput;
import dev.borough.host.json.Source;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Place;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A mod that was found, whether or not it can load. */
public final class Candidate {
    /**
     * Why a mod is out, in the two halves that its dependents' messages are built from.
     *
     * @param remedy a sentence that says what to do
     * @param cause a clause that starts with the mod's id
     */
    record Reason(String remedy, String cause) {}

    private record Verdict(ModFile file, Checked checked) {}

    private static final int LONGEST_CAUSE = 2000;

    /** The base game's, which every city has, and whose check is half of a small city's start. It holds bytes, and no class. */
    private static volatile @Nullable Verdict ofBase;

    public final Path path;
    final ModFile file;
    final @Nullable Manifest manifest;
    /** What is wrong with its archive or manifest. */
    final List<Problem> faults = new ArrayList<>();

    ModState state = ModState.LOADED;

    @Nullable
    Reason reason;

    @Nullable
    Checked checked;

    /** The dependencies whose classes it could see when it was checked. */
    List<Candidate> checkedWith = List.of();

    private Candidate(Path path, ModFile file, @Nullable Manifest manifest) {
        this.path = path;
        this.file = file;
        this.manifest = manifest;
    }

    /** If it has {@link #faults}, the mod must be refused. */
    static Candidate read(Path path) {
        ModFile file;
        try {
            file = ModFile.read(path);
        } catch (IOException e) {
            Candidate unread = new Candidate(path, new ModFile(new TreeMap<>(), List.of()), null);
            boolean known = e instanceof ModFile.Unreadable;
            unread.faults.add(Problem.error(
                            Code.BAD_ARCHIVE,
                            unread.fileName() + " " + (known ? e.getMessage() : "cannot be read: " + Text.reason(e)))
                    .by(unread.id())
                    .at(Place.of(path.toString()))
                    .withFix(
                            e instanceof ModFile.Unreadable unreadable
                                    ? unreadable.fix
                                    : "check the file and its permissions"));
            return unread;
        }
        Source source = new Source(nameOf(path) + "/" + ModFile.MANIFEST, null, Code.BAD_MANIFEST);
        Manifest manifest = JsonInput.read(source, requireNonNull(file.entries().get(ModFile.MANIFEST)))
                .flatMap(json ->
                        Manifest.read(json, name -> file.entries().containsKey(name.replace('.', '/') + ".class")))
                .orElse(null);
        Candidate candidate = new Candidate(path, file, manifest);
        source.problems().forEach(problem -> candidate.faults.add(problem.by(candidate.id())));
        return candidate;
    }

    /** The same bytes, as if they had just been read from a file. */
    Candidate againAt(Path other) {
        return new Candidate(other, file, manifest);
    }

    /** Whether it has taken the place of a mod, and is out through some fault, rather than by the player's choice. */
    public boolean isBrokenVersionOf(Candidate old) {
        return (path.equals(old.path) || id().equals(old.id()))
                && !isLoaded()
                && state != ModState.DISABLED
                && !file.hasSameContent(old.file);
    }

    private static String nameOf(Path path) {
        return String.valueOf(path.toAbsolutePath().normalize().getFileName());
    }

    /** For a mod whose manifest cannot be read, its file's name stands in. */
    public String id() {
        return manifest != null ? manifest.id() : fileName().replaceFirst("(?i)\\.(jar|zip)$", "");
    }

    /** Empty if the manifest cannot be read. */
    public String version() {
        return manifest != null ? manifest.version().text() : "";
    }

    /** False if the text is no version. */
    public boolean isOlderThan(String other) {
        return Version.parse(other)
                .filter(version -> manifest().version().compareTo(version) < 0)
                .isPresent();
    }

    /** The name that players see. */
    public String name() {
        return manifest != null ? manifest.name() : id();
    }

    /** A copy of a file under {@code assets/}. */
    public byte[] asset(String name) {
        byte[] content = file.entries().get(ModFile.ASSETS + name);
        if (content != null) return content.clone();
        List<String> known = file.entries().keySet().stream()
                .filter(entry -> entry.startsWith(ModFile.ASSETS))
                .map(entry -> entry.substring(ModFile.ASSETS.length()))
                .toList();
        throw new IllegalArgumentException(
                "there is no resource " + Text.quote(name) + ": " + Text.suggest(name, known, "put it under assets/"));
    }

    public String fileName() {
        return nameOf(path);
    }

    public ModState state() {
        return state;
    }

    public @Nullable String main() {
        return manifest().main();
    }

    /** The checker's verdict on a mod that is loaded. */
    public Checked checked() {
        return requireNonNull(checked);
    }

    /** The mod's JSON files under a top folder, by the name that messages show. */
    public SortedMap<String, byte[]> jsonIn(String folder) {
        SortedMap<String, byte[]> files = new TreeMap<>();
        file.entries().forEach((entry, bytes) -> {
            if (ModFile.isJsonIn(folder + "/", entry)) files.put(fileName() + "/" + entry, bytes);
        });
        return files;
    }

    /** Skips it, and returns what tells the player so. */
    List<Problem> leaveOut(List<Needs.Obstacle> obstacles) {
        state = ModState.SKIPPED;
        Reason first = obstacles.get(0).reason();
        // A chain of a thousand mods must not make a thousand messages that each hold it all.
        reason = first.cause().length() < LONGEST_CAUSE ? first : new Reason(first.remedy(), id() + " is skipped");
        return obstacles.stream()
                .map(obstacle -> Problem.error(
                                obstacle.code(),
                                obstacle.reason().remedy() + ": "
                                        + obstacle.reason().cause() + ".")
                        .by(id())
                        .at(Place.of(fileName())))
                .toList();
    }

    /** Takes it out for its own fault, which is the first error. */
    void drop(ModState out, List<Problem> problems) {
        state = out;
        Problem first = problems.stream().filter(Problem::isError).findFirst().orElseThrow();
        String verb = out == ModState.FAILED ? " failed" : " was refused";
        reason = new Reason("Update or repair " + id(), id() + verb + " (" + first.message() + ")");
    }

    void reinstate() {
        state = ModState.LOADED;
        reason = null;
    }

    Checked check() {
        if (!id().equals(Ids.BASE))
            return checkAfresh(() ->
                    checkedWith.stream().map(need -> need.checked().scope()).toList());
        Verdict known = ofBase;
        if (known == null || !known.file.hasSameContent(file)) {
            known = new Verdict(file, checkAfresh(List::of));
            ofBase = known;
        }
        return known.checked;
    }

    private Checked checkAfresh(Supplier<List<Scope>> scopes) {
        Map<String, String> ranges = new HashMap<>();
        Stream.of(manifest().optional(), manifest().depends())
                .forEach(needs -> needs.forEach((need, range) -> ranges.put(need, range.text())));
        Subject subject = new Subject(
                id(),
                version(),
                main(),
                Version.API.text(),
                manifest().api().text(),
                ranges,
                checkedWith.size() < declared().size());
        return Checker.check(subject, file.entries(), scopes);
    }

    Manifest manifest() {
        return requireNonNull(manifest);
    }

    /** Its dependencies of both kinds. */
    List<String> declared() {
        return Stream.concat(manifest().depends().keySet().stream(), manifest().optional().keySet().stream())
                .toList();
    }

    boolean isLoaded() {
        return state == ModState.LOADED;
    }

    /** A warning, if the mod does nothing and seems to have its data in the wrong place. */
    Optional<Problem> misplacedData() {
        return file.strays().stream()
                .findFirst()
                .filter(stray -> file.entries().size() == 1)
                .map(stray -> Problem.warning(
                                Code.BAD_DATA,
                                "mod " + Text.quote(id()) + " does nothing: " + Text.quote(stray) + " is not read")
                        .by(id())
                        .at(Place.of(fileName() + "/" + stray))
                        .withFix("put data files under data/, with names that end in .json"));
    }
}
