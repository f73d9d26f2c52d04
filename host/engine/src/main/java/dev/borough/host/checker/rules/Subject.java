package dev.borough.host.checker.rules;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the checker needs of a mod's manifest.
 *
 * @param api the version of the API that is here
 * @param ranges the versions that it asks of each dependency, as {@code apiRange} is of the API
 * @param lacksSome whether one of its optional dependencies is absent
 */
public record Subject(
        String mod,
        String version,
        @Nullable String main,
        String api,
        String apiRange,
        Map<String, String> ranges,
        boolean lacksSome) {
    /** Its own code is the package of its main class, and those below it. */
    public boolean owns(String className) {
        return main != null
                && className.startsWith(
                        main.substring(0, main.lastIndexOf('.') + 1).replace('.', '/'));
    }
}
