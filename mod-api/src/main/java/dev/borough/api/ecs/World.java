package dev.borough.api.ecs;

import java.util.List;

/**
 * Direct access to a city's entities, for the host, embedding games and tests. A mod is never handed one.
 *
 * <p>It binds any class to the component with the same id, by field name, so a test may use its own copy of a mod's
 * class. Changes are refused while a query is being iterated.
 */
public interface World {
    /** Creates an entity with these components. Each is a value, or a {@code Class} for its defaults. */
    @Structural("frame.commands().create(components)")
    Entity create(Object... components);

    @Structural("frame.commands().instantiate(prefab)")
    Entity instantiate(Entity prefab);

    @Structural("frame.commands().add(entity, value)")
    void add(Entity entity, Object value);

    @Structural("frame.commands().add(entity, component)")
    void add(Entity entity, Class<?> component);

    @Structural("frame.commands().append(entity, element)")
    void append(Entity entity, Object element);

    @Structural("frame.commands().remove(entity, component)")
    void remove(Entity entity, Class<?> component);

    @Structural("frame.commands().destroy(entity)")
    void destroy(Entity entity);

    boolean exists(Entity entity);

    boolean has(Entity entity, Class<?> component);

    /** A copy of the component. Fails if the entity lacks it. */
    <T> T get(Entity entity, Class<T> component);

    /** A copy of the buffer. Fails if the entity lacks it. */
    <T> List<T> buffer(Entity entity, Class<T> element);

    long stableId(Entity entity);

    /** The entity that stands for the city itself, and holds the singletons. */
    Entity city();

    Query0.Builder query();

    /** Runs a system once, then plays its commands back. What it throws reaches the caller. */
    @Structural("mod.systems().add(name, phase, factory)")
    void run(GameSystem.Factory system);
}
