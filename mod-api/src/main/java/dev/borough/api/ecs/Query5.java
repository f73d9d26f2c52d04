package dev.borough.api.ecs;

import org.jspecify.annotations.Nullable;

/** A {@link Query} whose loops take five components. */
public interface Query5<
                A extends @Nullable Object,
                B extends @Nullable Object,
                C extends @Nullable Object,
                D extends @Nullable Object,
                E extends @Nullable Object>
        extends Query {
    void forEach(Each.Of5<A, B, C, D, E> body);

    void forEach(Each.Of6<Entity, A, B, C, D, E> body);

    void parallelForEach(Each.Of5<A, B, C, D, E> body);

    void parallelForEach(Each.Of6<Entity, A, B, C, D, E> body);

    /** See {@link Query0.Builder}. */
    interface Builder<
                    A extends @Nullable Object,
                    B extends @Nullable Object,
                    C extends @Nullable Object,
                    D extends @Nullable Object,
                    E extends @Nullable Object>
            extends Filters<Builder<A, B, C, D, E>> {
        <T> Query6.Builder<A, B, C, D, E, T> read(Class<T> component);

        <T> Query6.Builder<A, B, C, D, E, T> write(Class<T> component);

        <T> Query6.Builder<A, B, C, D, E, @Nullable T> optional(Class<T> component);

        <T> Query6.Builder<A, B, C, D, E, @Nullable T> optionalWrite(Class<T> component);

        Query5<A, B, C, D, E> build();
    }
}
