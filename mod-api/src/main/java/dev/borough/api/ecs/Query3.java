package dev.borough.api.ecs;

/** A {@link Query} whose loops take three components. */
public interface Query3<A, B, C> extends Query {
    void forEach(Each.Of3<A, B, C> body);

    void forEach(Each.Of4<Entity, A, B, C> body);

    void parallelForEach(Each.Of3<A, B, C> body);

    void parallelForEach(Each.Of4<Entity, A, B, C> body);

    /** See {@link Query0.Builder}. */
    interface Builder<A, B, C> extends Filters<Builder<A, B, C>> {
        <T> Query4.Builder<A, B, C, T> read(Class<T> component);

        <T> Query4.Builder<A, B, C, T> write(Class<T> component);

        <T> Query4.Builder<A, B, C, T> optional(Class<T> component);

        <T> Query4.Builder<A, B, C, T> optionalWrite(Class<T> component);

        Query3<A, B, C> build();
    }
}
