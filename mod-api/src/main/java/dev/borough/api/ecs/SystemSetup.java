package dev.borough.api.ecs;

/** Where a system declares all that it touches. What it returns works only inside that system's update. */
public interface SystemSetup extends Lookups {
    Query0.Builder query();

    <T> Lookup.Writable<T> write(Class<T> component);

    <T> BufferLookup.Writable<T> writeBuffer(Class<T> element);

    /** A component on the city itself, added with its defaults if absent. It is where a mod keeps its own state. */
    <T> Singleton.Writable<T> writeSingleton(Class<T> component);

    <T> Buffer.Writable<T> writeSingletonBuffer(Class<T> element);

    <T> Grid.Writable<T> writeGrid(Class<T> cell);

    /** Tells the system of the objects that are created and deleted. It fails in {@link Phase#LOAD}, and in a handler or a rule. */
    Subscription subscribeToObjects();

    /** Skips the system's update while the query matches nothing. */
    void requireForUpdate(Query query);
}
