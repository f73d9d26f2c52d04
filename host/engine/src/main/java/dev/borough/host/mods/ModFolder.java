package dev.borough.host.mods;

import dev.borough.host.problem.Code;
import dev.borough.host.problem.Place;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Lists a mods folder. */
public final class ModFolder {
    private ModFolder() {}

    /** Its jars, zips and folders, by name. Other files are no mods, and are passed over. */
    public static List<Path> list(Path folder) {
        if (Files.isRegularFile(folder.resolve(ModFile.MANIFEST))) {
            throw Problem.error(Code.USAGE, folder + " has a mod.json, so it is one mod and not a folder of mods")
                    .at(Place.of(folder.toString()))
                    .withFix("give that mod a folder of its own inside the mods folder, or name the folder above")
                    .toException();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(ModFolder::mayBeMod).sorted().toList();
        } catch (IOException e) {
            String reason = Files.isRegularFile(folder) ? "it is a file" : Text.reason(e);
            throw Problem.error(Code.USAGE, "cannot read the mods folder " + folder + ": " + reason)
                    .at(Place.of(folder.toString()))
                    .withFix("name the folder that the mods are in")
                    .toException();
        }
    }

    private static boolean mayBeMod(Path path) {
        String name = String.valueOf(path.getFileName());
        if (ModFile.isLitter(name)) return false;
        return Files.isDirectory(path) || isArchive(name);
    }

    static boolean isArchive(String name) {
        return name.matches("(?is).*\\.(jar|zip)");
    }
}
