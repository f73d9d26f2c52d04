package dev.borough.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.borough.host.game.City;
import dev.borough.host.game.Output;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Place;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.ProblemException;
import dev.borough.host.problem.Text;
import dev.borough.view.Picture;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The files that a command writes. All are checked before the work starts. */
final class Outputs {
    private static final Path SAVES = Path.of("saves");
    private static final byte[] PNG_START = {(byte) 0x89, 'P', 'N', 'G'};
    private static final byte[] OBJECTS_START = "{\"id\":\"".getBytes(UTF_8);

    @Option(names = "--out", paramLabel = "FILE", description = "Write the save here.")
    private @Nullable Path save;

    @Option(names = "--png", paramLabel = "FILE", description = "Write a picture of the city.")
    private @Nullable Path png;

    @Option(names = "--objects", paramLabel = "FILE", description = "Write the city's objects as JSON Lines.")
    private @Nullable Path objects;

    @Option(names = "--force", description = "Replace a save or other file that is there, keeping it as FILE.bak.")
    private boolean force;

    /** Whether there is a save even without {@code --out}. */
    boolean alwaysSaves;

    /** Whether such a save gets a picture beside it. */
    boolean picturesNewSaves = true;

    /** Only checked here. */
    @Nullable
    Path recording;

    private boolean hasSaved;

    /** For a command whose only output is {@code --out}. */
    static void checkAlone(Path out, boolean force, Path modsFolder) {
        Outputs outputs = new Outputs();
        outputs.save = out;
        outputs.force = force;
        outputs.check(List.of(), modsFolder);
    }

    boolean saves() {
        return save != null;
    }

    void check(List<Path> inputs, Path modsFolder) {
        Map<Path, String> taken = new HashMap<>();
        inputs.forEach(file -> taken.put(identity(file), "the input"));
        // A save may replace what it was made from, which is then its backup.
        if (save != null) taken.remove(identity(save));
        if (save != null) check(save, "--out", holdsWork(save, null), taken, modsFolder);
        else if (alwaysSaves) checkSavesFolder();
        if (recording != null) check(recording, "--record", holdsWork(recording, null), taken, modsFolder);
        if (png != null) check(png, "--png", holdsWork(png, PNG_START), taken, modsFolder);
        if (objects != null) check(objects, "--objects", holdsWork(objects, OBJECTS_START), taken, modsFolder);
    }

    private void check(Path file, String option, boolean holdsWork, Map<Path, String> taken, Path modsFolder) {
        Path real = identity(file);
        Path folder = real.getParent();
        if (folder == null || (Files.exists(real) && !Files.isRegularFile(real)))
            throw refuse(file, "it is not a regular file", "name a file for " + option);
        if (!Files.isDirectory(folder)) throw refuse(file, "there is no folder " + folder, "create the folder first");
        if (!Files.isWritable(folder) || (Files.exists(real) && !Files.isWritable(real)))
            throw refuse(file, "permission is denied", "choose another place");
        if (isInMod(real, identity(modsFolder)))
            throw refuse(file, "it would change a mod", "choose a place outside the mods folder");
        for (Path claimed : holdsWork ? List.of(real, identity(Output.backupOf(file))) : List.of(real)) {
            String other = taken.putIfAbsent(claimed, option);
            if (other != null)
                throw refuse(
                        file,
                        option + " and " + other + " both need " + claimed.getFileName(),
                        "give each a file of its own");
        }
        if (holdsWork && !force)
            throw refuse(
                    file,
                    "it already exists",
                    "choose another name, or add --force, which keeps the old one as a .bak");
    }

    /** A file directly in the mods folder is harmless, unless it is or would be taken for an archive. */
    private static boolean isInMod(Path file, Path modsFolder) {
        if (!file.startsWith(modsFolder)) return false;
        Path top = modsFolder.resolve(modsFolder.relativize(file).getName(0));
        return top.toString().matches("(?is).*\\.(jar|zip)") || Files.exists(top.resolve("mod.json"));
    }

    private static void checkSavesFolder() {
        Path existing = Files.exists(SAVES) ? SAVES : Path.of(".");
        if (!Files.isDirectory(existing) || !Files.isWritable(existing))
            throw refuse(SAVES, "it is not a folder that can be written", "name the save with --out");
    }

    /** The path with links followed, as far as it exists, so that two names of one file are equal. */
    static Path identity(Path path) {
        Path absolute = path.toAbsolutePath();
        try {
            return absolute.toRealPath();
        } catch (IOException e) {
            Path parent = absolute.getParent();
            return parent == null ? absolute : identity(parent).resolve(absolute.getFileName());
        }
    }

    /** Whether a file has anything but an earlier picture or export, which start in a known way and can be made again. */
    private static boolean holdsWork(Path file, byte @Nullable [] replaceable) {
        if (!Files.isRegularFile(file)) return false;
        try (InputStream in = Files.newInputStream(file)) {
            byte[] start = in.readNBytes(replaceable == null ? 1 : replaceable.length);
            return start.length > 0 && !Arrays.equals(start, replaceable);
        } catch (IOException e) {
            throw refuse(file, Text.reason(e), "choose another place");
        }
    }

    /** The save comes first, as it matters most. */
    void write(City city, BiConsumer<String, Path> written) {
        if (save != null || alwaysSaves) written.accept("save", save(city));
        if (png != null) {
            write(png, PNG_START, out -> Picture.writePng(city, out));
            written.accept("png", png);
        }
        if (objects != null) {
            write(objects, OBJECTS_START, city::writeObjects);
            written.accept("objects", objects);
        }
    }

    /** Returns where it went. Only the first save of a run makes a backup, so that what {@code --force} replaced stays. */
    Path save(City city) {
        if (save == null) nameSave();
        Path file = requireNonNull(save);
        if (hasSaved) Output.write(file, city::writeSave);
        else city.save(file);
        hasSaved = true;
        return file;
    }

    private static void write(Path file, byte[] replaceable, Output.Content content) {
        if (holdsWork(file, replaceable)) Output.writeKeepingBackup(file, content);
        else Output.write(file, content);
    }

    /** Creating the file is what claims the name, so two runs at once never pick the same. */
    private void nameSave() {
        List<Path> others = Stream.of(png, objects, recording)
                .filter(Objects::nonNull)
                .map(Outputs::identity)
                .toList();
        for (int number = 1; save == null; number++) {
            Path file = SAVES.resolve("city-" + number + ".borough");
            Path picture = SAVES.resolve("city-" + number + ".png");
            if (Files.exists(picture) || others.contains(identity(picture)) || others.contains(identity(file)))
                continue;
            try {
                if (!Files.isDirectory(SAVES)) Files.createDirectories(SAVES);
                if (!file.toFile().createNewFile()) continue;
            } catch (IOException e) {
                throw refuse(file, Text.reason(e), "name the save with --out");
            }
            save = file;
            if (png == null && picturesNewSaves) png = picture;
        }
    }

    private static ProblemException refuse(Path file, String reason, String fix) {
        return Problem.error(Code.BAD_OUTPUT, "cannot write " + file + ": " + reason)
                .at(Place.of(file.toString()))
                .withFix(fix)
                .toException();
    }
}
