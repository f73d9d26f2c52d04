package dev.borough.api.ecs;

/** A {@link Query} whose loops take five components. */
public interface Query5<A, B, C, D, E> extends Query {
    void forEach(Each.Of5<A, B, C, D, E> body);

    void forEach(Each.Of6<Entity, A, B, C, D, E> body);

    void parallelForEach(Each.Of5<A, B, C, D, E> body);

    void parallelForEach(Each.Of6<Entity, A, B, C, D, E> body);

    /** See {@link Query0.Builder}. */
    interface Builder<A, B, C, D, E> extends Filters<Builder<A, B, C, D, E>> {
        <T> Query6.Builder<A, B, C, D, E, T> read(Class<T> component);

        <T> Query6.Builder<A, B, C, D, E, T> write(Class<T> component);

        <T> Query6.Builder<A, B, C, D, E, T> optional(Class<T> component);

        <T> Query6.Builder<A, B, C, D, E, T> optionalWrite(Class<T> component);

        Query5<A, B, C, D, E> build();
    }
}
