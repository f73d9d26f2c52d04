package dev.borough.api.action;

import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Rng;

/** What an {@link ActionHandler} works through. All of it is dropped if a rule objects, or if the player asked only for a preview. */
public interface Act {
    /** From 1 up. The host is 1, and a guest's number is theirs for as long as the city lasts. */
    int player();

    /** The same numbers in a preview as in the action that follows it in the same tick. */
    Rng random();

    /** Plans an object on the ground, and returns it as a deferred entity. Rules and previews see it, and the player pays for it. */
    Entity place(Entity prefab, float x, float z, float yaw);

    /** Plans the removal of an object and all that it owns. Rules and previews see it. Fails if it is gone or not loaded. */
    void remove(Entity object);

    /** For all other changes. They are no part of the {@link Plan}, so no rule of plans sees them and nobody pays. It plays back before the next action. */
    CommandBuffer commands();
}
