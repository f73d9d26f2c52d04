package dev.borough.host.placeholder;

import dev.borough.host.data.Named;
import dev.borough.host.scene.Areas;
import dev.borough.host.scene.MapInfo;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What the threads of one round of decisions share. It is read from the world anew for each, so edits to prefabs count. */
final class Pass {
    private record Key(
            Named placeholder, Named list, @Nullable Named theme) {}

    final Parts parts;
    final Hooks hooks;
    final @Nullable Named theme;

    private final Map<Key, Odds> odds = new ConcurrentHashMap<>();
    private @Nullable Areas areas;

    Pass(Parts parts, Hooks hooks) {
        this.parts = parts;
        this.hooks = hooks;
        MapInfo map = parts.map.find(parts.world.city());
        theme = map == null ? null : parts.prefabs.of(map.theme);
    }

    /** @param list the placeholder itself, or one nested in it */
    Odds odds(Named placeholder, Named list, @Nullable Named siteTheme) {
        return odds.computeIfAbsent(
                new Key(placeholder, list, siteTheme), key -> new Odds(this, placeholder, list, siteTheme));
    }

    synchronized Areas areas() {
        if (areas == null) areas = parts.geography.areas(null);
        return areas;
    }
}
