package dev.borough.e2e;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The checkout that is being tested. */
final class Project {
    static final Path ROOT = Path.of(System.getProperty("borough.root")).normalize();

    private Project() {}

    /** The files and folders whose path ends so, but for those under one folder. */
    static Stream<Path> files(String ending, String except) {
        List<Path> found = new ArrayList<>();
        collect(ROOT.toFile(), found);
        return found.stream()
                .filter(path -> path.toString().replace(File.separatorChar, '/').endsWith(ending)
                        && !path.startsWith(ROOT.resolve(except)));
    }

    private static void collect(File file, List<Path> found) {
        found.add(file.toPath());
        File[] inside = file.listFiles(child -> !child.getName().matches("\\..*|node_modules|classes|quick"));
        if (inside == null) return;
        if (file.getName().equals("target")) found.add(file.toPath().resolve("classes"));
        else for (File child : inside) collect(child, found);
    }

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
