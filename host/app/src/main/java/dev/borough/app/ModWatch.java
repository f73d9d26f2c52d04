package dev.borough.app;

import dev.borough.api.ecs.Rng;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Looks at the mods' files a few times a second, on a thread of its own. A change counts once it has stayed as it is, so a copy can end first. */
final class ModWatch implements AutoCloseable {
    private static final int MILLIS = 200;
    private static final int MOST_FILES = 200_000;

    /** Hidden files, which no mod is read from, and saves that a player keeps beside the mods. */
    private static final Pattern IGNORED = Pattern.compile("(^|[/\\\\])\\.|\\.borough(\\.bak)?$");

    private final List<Path> roots;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final AtomicBoolean hasChanged = new AtomicBoolean();
    private long seen;
    private long loaded;

    /** Make it before the mods are read. A root may be a file or a folder, and need not exist. */
    ModWatch(List<Path> roots) {
        this.roots = roots;
        seen = fingerprint();
        loaded = seen;
        Future<?> unused = timer.scheduleWithFixedDelay(this::look, MILLIS, MILLIS, TimeUnit.MILLISECONDS);
    }

    boolean takeChange() {
        return hasChanged.getAndSet(false);
    }

    private void look() {
        long now = fingerprint();
        if (now == seen && now != loaded) {
            loaded = now;
            hasChanged.set(true);
        }
        seen = now;
    }

    private long fingerprint() {
        return roots.stream().mapToLong(ModWatch::fingerprint).sum();
    }

    static long fingerprint(Path root) {
        try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            return files.limit(MOST_FILES)
                    .filter(file ->
                            !IGNORED.matcher(root.relativize(file).toString()).find())
                    .map(Path::toFile)
                    .filter(File::isFile)
                    .mapToLong(file -> new Rng(
                                    31 * new Rng(file.getPath().hashCode() + (file.length() << 32)).nextLong()
                                            + file.lastModified())
                            .nextLong())
                    .sum();
        } catch (IOException | UncheckedIOException e) {
            // It is absent, or something went while it was being listed.
            return 0;
        }
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }
}
