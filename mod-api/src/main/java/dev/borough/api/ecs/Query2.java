package dev.borough.api.ecs;

/** A {@link Query} whose loops take two components. */
public interface Query2<A, B> extends Query {
    void forEach(Each.Of2<A, B> body);

    void forEach(Each.Of3<Entity, A, B> body);

    void parallelForEach(Each.Of2<A, B> body);

    void parallelForEach(Each.Of3<Entity, A, B> body);

    /** See {@link Query0.Builder}. */
    interface Builder<A, B> extends Filters<Builder<A, B>> {
        <T> Query3.Builder<A, B, T> read(Class<T> component);

        <T> Query3.Builder<A, B, T> write(Class<T> component);

        <T> Query3.Builder<A, B, T> optional(Class<T> component);

        <T> Query3.Builder<A, B, T> optionalWrite(Class<T> component);

        Query2<A, B> build();
    }
}
