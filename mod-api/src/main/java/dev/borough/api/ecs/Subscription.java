package dev.borough.api.ecs;

import java.util.List;

/**
 * The objects that have come and gone since a system's last update, oldest first. An object is an entity that was made
 * from a prefab. The system gets each once, however seldom it runs, and across saves too. A new city's objects count as
 * created; those that a save held before the system first subscribed do not.
 */
public interface Subscription {
    /** One that has gone again already is among the {@link #deleted} too, so ask before you look it up. */
    List<Entity> created();

    List<Gone> deleted();

    /**
     * What is remembered of a deleted object.
     *
     * @param entity its handle, which is now stale, but equal to those that you kept
     * @param x with {@code y} and {@code z}, where it last stood, or 0 if it had no position
     */
    record Gone(Entity entity, long stableId, Entity prefab, float x, float y, float z) {}
}
