package dev.borough.host.game;

import java.net.URISyntaxException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Finds the mod {@code base} on the class path. It is then read, checked and loaded like any other. */
final class BaseGame {
    private BaseGame() {}

    /** Null if it is not there: the engine runs without it. */
    static @Nullable Path find() {
        try {
            Class<?> main = Class.forName("dev.borough.base.BaseMod", false, BaseGame.class.getClassLoader());
            return Path.of(
                    main.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (ClassNotFoundException e) {
            return null;
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
