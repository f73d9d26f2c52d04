package dev.borough.api.base;

import dev.borough.api.ecs.Entity;
import org.jspecify.annotations.Nullable;

/**
 * A service of the base game: where there is room, by the test that {@link BaseActions#CLEAR_GROUND} applies. Providing your own changes only what other
 * mods are told. To change what may be built, waive that rule and add your own.
 */
@FunctionalInterface
public interface Clearance {
    /** What is in the way of an object of this prefab or placeholder, in words, or null if nothing is. */
    @Nullable
    String obstacle(Entity prefab, float x, float z, float yaw);
}
