package dev.borough.api.base;

import dev.borough.api.ecs.Component;

/** What a player pays to place an object of this prefab. For a placeholder it is the price of its dearest variation. */
@Component(value = "base:price", prefabOnly = true)
public final class Price {
    public int amount;
}
