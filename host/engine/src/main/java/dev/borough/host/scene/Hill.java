package dev.borough.host.scene;

import dev.borough.api.ecs.Component;
import dev.borough.api.ghost.GhostField;

/** On the city's own entity: one rise of its {@link Terrain}, in metres. */
@Component(value = "borough:hill", buffer = true)
public final class Hill {
    @GhostField
    public float x;

    @GhostField
    public float z;

    @GhostField
    public float radius = 1;

    @GhostField
    public float height;
}
