package dev.borough.api.placeholder;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Rng;
import java.util.List;

/** The place for which something is being decided. It is good only during the hook's call. */
public interface Site {
    /** The position in the world. For an area it is the mean of its nodes. */
    float x();

    float y();

    float z();

    /** The placeholder that stands here. For an object that no placeholder picked, its own prefab. */
    PrefabInfo placeholder();

    /** The direct owner, or {@link Entity#NONE}. */
    Entity owner();

    /** The id of the theme here, after the {@code themeAt} hooks so far. Empty if the city has none. */
    String theme();

    /** The areas, roads and rivers that cover the site, which are entities with a {@link PrefabRef} and {@link Node}s. */
    List<Entity> areas();

    /** Whether one of its {@link #areas} is of this prefab. */
    boolean isIn(PrefabInfo area);

    /** Keyed by the city's seed, the site's identity and the hook. Each call starts the same stream again, so keep it to draw several numbers. */
    Rng random();
}
