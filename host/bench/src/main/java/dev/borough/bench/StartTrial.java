package dev.borough.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.borough.bench.small.SmallMod;
import dev.borough.bench.small.SmallPlugin;
import dev.borough.host.game.City;
import dev.borough.host.game.ModInfo;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.pf4j.DefaultPluginManager;
import org.pf4j.PluginManager;

/** Starts and stops a folder of small mod jars. Borough's side also has the base game, and makes an empty city. */
final class StartTrial implements Trial {
    private final Path folder;
    private final boolean isStock;
    private final int times;
    private long started;

    /** @param times how often a run starts them */
    StartTrial(int mods, int times, boolean isStock) {
        this.isStock = isStock;
        this.times = times;
        try {
            folder = Files.createTempDirectory("borough-bench");
            for (int i = 0; i < mods; i++) write("m" + i);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void write(String id) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        files.put(
                "mod.json",
                "{\"id\": \"%s\", \"version\": \"1.0.0\", \"main\": \"%s\"}"
                        .formatted(id, SmallMod.class.getName())
                        .getBytes(UTF_8));
        files.put(
                "data/a.json",
                "{\"prefabs\": [{\"id\": \"oak\", \"extends\": \"base:oak\", \"variationOf\": [\"base:street_tree\"]}]}"
                        .getBytes(UTF_8));
        files.put(
                "META-INF/MANIFEST.MF",
                "Plugin-Id: %s\nPlugin-Version: 1.0.0\nPlugin-Class: %s\n"
                        .formatted(id, SmallPlugin.class.getName())
                        .getBytes(UTF_8));
        for (Class<?> type : List.of(SmallMod.class, SmallMod.Count.class, SmallPlugin.class)) {
            String path = type.getName().replace('.', '/') + ".class";
            try (InputStream in = requireNonNull(type.getResourceAsStream("/" + path))) {
                if (isStock || type != SmallPlugin.class) files.put(path, in.readAllBytes());
            }
        }
        try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(folder.resolve(id + ".jar")))) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                jar.putNextEntry(new ZipEntry(file.getKey()));
                jar.write(file.getValue());
            }
        }
    }

    @Override
    public void run() {
        started = 0;
        for (int i = 0; i < times; i++) started += isStock ? startPlugins() : startCity();
    }

    private long startPlugins() {
        PluginManager manager = new DefaultPluginManager(folder);
        manager.loadPlugins();
        manager.startPlugins();
        int count = manager.getStartedPlugins().size();
        manager.unloadPlugins();
        return count;
    }

    private long startCity() {
        try (City city = City.builder().modsIn(folder).mapText("{}").create()) {
            return city.report().mods().stream().filter(ModInfo::isLoaded).count() - 1;
        }
    }

    @Override
    public double result() {
        return (double) started;
    }

    @Override
    public void close() {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) Files.delete(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
