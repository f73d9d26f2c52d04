package dev.borough.api.placeholder;

import dev.borough.api.ecs.Component;

/** The {@code key} that the map gave an object. */
@Component("borough:map_key")
public final class MapKey {
    public String key = "";
}
