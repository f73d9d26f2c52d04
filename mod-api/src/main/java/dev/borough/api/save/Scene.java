package dev.borough.api.save;

import dev.borough.api.ecs.Component;

/** On the scene's meta entity, beside its {@link ResolvedSectionEntity}s and {@link Viewpoint}s. */
@Component("borough:scene")
public final class Scene {
    /** Whether the player asked for streaming. If not, every section starts with {@link RequestSceneLoaded}. */
    public boolean streams;

    /** The side of a section's cell, in metres. */
    public float sectionSize;
}
