package dev.borough.api.save;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.SystemSetup;

/** Gives sections their metadata: ordinary components, which can be read while a section's content is not loaded. */
@FunctionalInterface
public interface BakingSystem {
    /** @param section the meta entity, which has a {@link SceneSection} */
    void bake(Entity section, Frame frame);

    /** Makes a baking system, declaring its queries and lookups on the way. */
    @FunctionalInterface
    interface Factory {
        BakingSystem create(SystemSetup setup);
    }
}
