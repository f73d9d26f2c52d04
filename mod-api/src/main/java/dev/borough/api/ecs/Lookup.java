package dev.borough.api.ecs;

import java.util.function.Consumer;

/** Reads one component by entity. All but {@link #has} and {@link #isUnloaded} fail if the entity is gone, is not loaded or lacks the component. */
public interface Lookup<T> {
    /** Whether the entity exists and holds the component, switched on or not. */
    boolean has(Entity entity);

    /** Whether the entity exists in a section that is not loaded. Until that is, it has no component, and commands for it wait. */
    boolean isUnloaded(Entity entity);

    /** A copy. Changing it changes nothing in the city. */
    T get(Entity entity);

    /** Copies into an object of your own, and returns it, so that nothing is allocated. */
    T get(Entity entity, T into);

    boolean isEnabled(Entity entity);

    /** Writing is refused inside a parallel loop, and inside a {@code forEach} that takes the same component. */
    interface Writable<T> extends Lookup<T> {
        void set(Entity entity, T value);

        void update(Entity entity, Consumer<T> change);

        /** Switches an enableable component on or off, at once. A loop that is running may still visit the entity. */
        void setEnabled(Entity entity, boolean enabled);
    }
}
