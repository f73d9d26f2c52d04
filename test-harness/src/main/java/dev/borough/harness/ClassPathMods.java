package dev.borough.harness;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Finds the jars and folders on a class path that have a {@code mod.json}. */
final class ClassPathMods {
    private ClassPathMods() {}

    /** The project's own first, and without the base game, which every city has anyway. */
    static List<Path> of(ClassLoader loader) {
        List<Path> mods = new ArrayList<>(roots(loader, "mod.json"));
        mods.removeAll(roots(loader, "dev/borough/base/BaseMod.class"));
        mods.removeAll(loader.resources("dev/borough/base/BaseMod.class")
                .map(url -> root(url, 4))
                .toList());
        if (mods.isEmpty())
            throw new IllegalStateException("there is no mod.json on the class path: put one in src/main/resources");
        return mods;
    }

    /** The jars and folders that have a file. */
    static List<Path> roots(ClassLoader loader, String file) {
        return loader.resources(file)
                .map(url -> root(url, Path.of(file).getNameCount()))
                .toList();
    }

    /** @param depth how many parts the resource's name has */
    private static Path root(URL resource, int depth) {
        try {
            if (resource.openConnection() instanceof JarURLConnection jar)
                return Path.of(jar.getJarFileURL().toURI());
            return Path.of(resource.toURI()).resolve("../".repeat(depth)).normalize();
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("cannot locate " + resource, e);
        }
    }
}
