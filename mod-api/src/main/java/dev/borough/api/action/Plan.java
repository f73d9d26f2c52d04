package dev.borough.api.action;

import dev.borough.api.ecs.Entity;
import java.util.List;

/**
 * The objects that an action places and removes. Once it has been carried out, it is sent as an event.
 *
 * @param action the id
 */
public record Plan(String action, int player, List<Placement> placed, List<Entity> removed) {
    /** An object that is to be made. Its prefab may be a placeholder. */
    public record Placement(Entity prefab, float x, float y, float z, float yaw) {}
}
