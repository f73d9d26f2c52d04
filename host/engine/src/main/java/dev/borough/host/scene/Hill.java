package dev.borough.host.scene;

import dev.borough.api.ecs.Component;

/** On the city's own entity: one rise of its {@link Terrain}, in metres. */
@Component(value = "borough:hill", buffer = true)
public final class Hill {
    public float x;
    public float z;
    public float radius = 1;
    public float height;
}
