package dev.borough.api.ecs;

import java.util.List;

/**
 * Finds entities by their {@code Transform}'s x and z, as they are now. It leaves out prefabs, placeholders, the disabled and what is not
 * loaded. Lists are in no particular order, but in the same one in every run.
 */
public interface Search {
    List<Entity> within(float x, float z, float radius);

    /** Its edges count as inside. */
    List<Entity> inBox(float minX, float minZ, float maxX, float maxZ);

    /** {@link Entity#NONE} if there is none within reach, which may be infinite. */
    Entity nearest(float x, float z, float reach);
}
