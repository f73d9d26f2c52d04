package dev.borough.api.ecs;

import org.jspecify.annotations.Nullable;

/** A {@link Query} whose loops take three components. */
public interface Query3<A extends @Nullable Object, B extends @Nullable Object, C extends @Nullable Object>
        extends Query {
    void forEach(Each.Of3<A, B, C> body);

    void forEach(Each.Of4<Entity, A, B, C> body);

    void parallelForEach(Each.Of3<A, B, C> body);

    void parallelForEach(Each.Of4<Entity, A, B, C> body);

    /** See {@link Query0.Builder}. */
    interface Builder<A extends @Nullable Object, B extends @Nullable Object, C extends @Nullable Object>
            extends Filters<Builder<A, B, C>> {
        <T> Query4.Builder<A, B, C, T> read(Class<T> component);

        <T> Query4.Builder<A, B, C, T> write(Class<T> component);

        <T> Query4.Builder<A, B, C, @Nullable T> optional(Class<T> component);

        <T> Query4.Builder<A, B, C, @Nullable T> optionalWrite(Class<T> component);

        Query3<A, B, C> build();
    }
}
