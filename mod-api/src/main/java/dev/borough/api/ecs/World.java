package dev.borough.api.ecs;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Direct access to a city's entities, for the host, embedding games and tests. A mod is never handed one.
 *
 * <p>It binds any class to the component with the same id, by field name, so a test may use its own copy of a mod's
 * class. Changes are refused while a query is being iterated.
 *
 * <p>Each change is the {@link CommandBuffer} command of that name, played back at once. Unlike the commands, all but {@code destroy} fail if the entity is gone.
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

    /** An entity in a section that is not loaded exists too. It has no component until that is, and changes to it wait. */
    boolean exists(Entity entity);

    boolean has(Entity entity, Class<?> component);

    /** A copy of the component. Fails if the entity lacks it. */
    <T> T get(Entity entity, Class<T> component);

    /** A copy of the buffer. Fails if the entity lacks it. */
    <T> List<T> buffer(Entity entity, Class<T> element);

    long stableId(Entity entity);

    /** The entity that stands for the city itself, and holds the singletons. No query matches it. */
    Entity city();

    Query0.Builder query();

    /** Runs a system once, then plays its commands back. What it throws reaches the caller. */
    @Structural("mod.systems().add(name, phase, factory)")
    void run(GameSystem.Factory system);

    /** An empty buffer that is good until it is played back, and again after that. */
    CommandBuffer newCommandBuffer();

    /** Runs a system once, and leaves its commands of both kinds in the buffer. If it throws, the buffer is emptied. */
    @Structural("mod.systems().add(name, phase, factory)")
    void run(GameSystem.Factory system, CommandBuffer commands);

    /** Plays back and empties a buffer from {@link #newCommandBuffer}. */
    @Structural("frame.postUpdateCommands()")
    void playBack(CommandBuffer commands);

    /**
     * An empty world with the same components, which one other thread may fill while this one runs. Its entities may
     * refer to this world's, but it cannot reach them, and it has no singletons.
     */
    World newWorld();

    /**
     * Moves in all entities of a world from {@link #newWorld}, with their stable ids, and leaves that world empty.
     * References among them are remapped.
     *
     * @return the way from an entity of the other world to what it is here
     */
    @Structural("frame.commands().create(components)")
    UnaryOperator<Entity> moveIn(World other);
}
