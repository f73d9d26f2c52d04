package dev.borough.api.ecs;

import org.jspecify.annotations.Nullable;

/** A {@link Query} whose loops take two components. */
public interface Query2<A extends @Nullable Object, B extends @Nullable Object> extends Query {
    void forEach(Each.Of2<A, B> body);

    void forEach(Each.Of3<Entity, A, B> body);

    void parallelForEach(Each.Of2<A, B> body);

    void parallelForEach(Each.Of3<Entity, A, B> body);

    /** See {@link Query0.Builder}. */
    interface Builder<A extends @Nullable Object, B extends @Nullable Object> extends Filters<Builder<A, B>> {
        <T> Query3.Builder<A, B, T> read(Class<T> component);

        <T> Query3.Builder<A, B, T> write(Class<T> component);

        <T> Query3.Builder<A, B, @Nullable T> optional(Class<T> component);

        <T> Query3.Builder<A, B, @Nullable T> optionalWrite(Class<T> component);

        Query2<A, B> build();
    }
}
