package dev.borough.api.ecs;

/** Declares read access by entity, for a system or for a mod's placeholder hooks. Allowed only during set-up. */
public interface Lookups {
    <T> Lookup<T> read(Class<T> component);

    <T> BufferLookup<T> readBuffer(Class<T> element);

    /** A component on the city itself. Until something writes it, it reads as its defaults. */
    <T> Singleton<T> readSingleton(Class<T> component);

    /** A buffer on the city itself. Until something writes it, it is empty. */
    <T> Buffer<T> readSingletonBuffer(Class<T> element);

    <T> Grid<T> readGrid(Class<T> cell);

    /** Finds the entities that have a {@code Transform} and all of these. It counts as reading {@code Transform}. */
    Search search(Class<?>... withAll);

    Land land();

    /** It is empty if no mod provides it, as when its class is of an optional dependency that is absent. */
    <T> Service<T> service(Class<T> service);
}
