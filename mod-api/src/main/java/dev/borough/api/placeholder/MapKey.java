package dev.borough.api.placeholder;

import dev.borough.api.ecs.Component;

/** The {@code key} that the map gave an object. */
@Component("borough:map_key")
public final class MapKey {
    public String key = "";

    public static MapKey of(String key) {
        MapKey mapKey = new MapKey();
        mapKey.key = key;
        return mapKey;
    }
}
