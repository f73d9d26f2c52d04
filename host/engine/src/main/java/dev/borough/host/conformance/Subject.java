package dev.borough.host.conformance;

import dev.borough.host.game.CityBuilder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The mod that is being validated, and the map that it is tried on. It is plain data, so that another JVM can be sent it.
 *
 * @param file the mod's jar, zip or folder
 * @param needs its dependencies' files
 * @param choices a file of the player's choices
 */
record Subject(
        String id,
        String file,
        List<String> needs,
        @Nullable String choices,
        long timeoutMillis,
        int ticks,
        String map) {
    /** Mods' logs are dropped, as each line would come once for every trial. */
    CityBuilder prepare(CityBuilder builder, boolean withMod) {
        needs.forEach(need -> builder.mod(Path.of(need)));
        if (withMod) builder.mod(Path.of(file));
        if (choices != null) builder.choices(Path.of(choices));
        return builder.map(map)
                .timeout(Duration.ofMillis(timeoutMillis))
                .threads(1)
                .log(line -> {});
    }

    Subject on(String otherMap) {
        return new Subject(id, file, needs, choices, timeoutMillis, ticks, otherMap);
    }
}
