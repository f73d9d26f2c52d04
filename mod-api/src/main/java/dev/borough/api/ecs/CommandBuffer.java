package dev.borough.api.ecs;

import java.util.List;

/**
 * Records structural changes, to be played back in order. Values are copied when they are recorded.
 *
 * <p>{@code create} and {@code instantiate} return a deferred entity. It is good in later commands of the same buffer,
 * as a target and inside values, and is an error anywhere else. In a parallel loop it is good only
 * within its chunk. To keep it, record it in a component. A command for an entity that has gone by playback is
 * skipped. A command for a query applies to what the query matches at playback.
 */
public interface CommandBuffer {
    /** Creates an entity with these components. Each is a value, or a {@code Class} for its defaults. */
    Entity create(Object... components);

    /** Creates {@code count} entities, each with these components. */
    List<Entity> createMany(int count, Object... components);

    /**
     * Copies an entity and those in its {@link LinkedEntity} buffer, without their prefab-only components. References
     * within that group point into the copy; others are kept.
     *
     * <p>A copy of a prefab from {@code mod.prefabs()} is a {@code CreationDefinition} too: give it a {@code Transform}, and
     * by the end of the tick or frame it is a whole object, with its sub-objects.
     */
    Entity instantiate(Entity prefab);

    List<Entity> instantiate(Entity prefab, int count);

    /** Adds the component, or overwrites the one that is there. */
    void add(Entity entity, Object value);

    /** Adds the component with its defaults, or an empty buffer, unless it is there. */
    void add(Entity entity, Class<?> component);

    void add(Query query, Object value);

    void add(Query query, Class<?> component);

    /** Adds an element to the end of the entity's buffer, adding the buffer if it is absent. */
    void append(Entity entity, Object element);

    /** Switches an enableable component on or off, if the entity has it. */
    void setEnabled(Entity entity, Class<?> component, boolean enabled);

    /** Removes the component or buffer, if it is there. */
    void remove(Entity entity, Class<?> component);

    void remove(Query query, Class<?> component);

    /** Destroys the entity. What it owns goes at the end of the tick or frame. Destroying twice is fine, but destroying a prefab fails the mod. */
    void destroy(Entity entity);

    void destroy(Query query);
}
