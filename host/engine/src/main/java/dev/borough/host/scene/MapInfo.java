package dev.borough.host.scene;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ghost.GhostField;

/** On the city's own entity: what its map said of the whole. */
@Component("borough:map")
public final class MapInfo {
    @GhostField
    public String name = "";

    /** The city's theme, or none. */
    @GhostField
    public Entity theme = Entity.NONE;

    /** In metres. */
    public float sectionSize = 256;
}
