package dev.borough.app;

import dev.borough.host.game.City;
import dev.borough.host.game.Output;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Three saves beside the player's own, of which the oldest is replaced now and then while the city runs. */
final class Autosaves {
    private static final int KEPT = 3;

    private final List<Path> files;
    private final long nanos;
    private long last = System.nanoTime();
    private String savedHash = "";

    /** @param input a file that must not be replaced */
    Autosaves(Path save, Optional<Path> input, Duration period) {
        String stem = String.valueOf(save.getFileName()).replaceFirst("\\.borough$", "");
        files = IntStream.rangeClosed(1, KEPT)
                .mapToObj(number -> save.resolveSibling(stem + ".auto-" + number + ".borough"))
                .filter(file -> input.filter(own -> Outputs.identity(own).equals(Outputs.identity(file)))
                        .isEmpty())
                .toList();
        nanos = period.toNanos();
    }

    void saveIfDue(City city) {
        if (nanos == 0 || System.nanoTime() - last < nanos) return;
        last = System.nanoTime();
        // Players build while it is paused too, so the tick would not tell.
        String hash = city.hash();
        if (hash.equals(savedHash)) return;
        Output.write(
                Collections.min(
                        files, Comparator.comparingLong(file -> file.toFile().lastModified())),
                city::writeSave);
        savedHash = hash;
    }
}
