package dev.borough.api.ecs;

import org.jspecify.annotations.Nullable;

/** A {@link Query} whose loops take four components. */
public interface Query4<
                A extends @Nullable Object,
                B extends @Nullable Object,
                C extends @Nullable Object,
                D extends @Nullable Object>
        extends Query {
    void forEach(Each.Of4<A, B, C, D> body);

    void forEach(Each.Of5<Entity, A, B, C, D> body);

    void parallelForEach(Each.Of4<A, B, C, D> body);

    void parallelForEach(Each.Of5<Entity, A, B, C, D> body);

    /** See {@link Query0.Builder}. */
    interface Builder<
                    A extends @Nullable Object,
                    B extends @Nullable Object,
                    C extends @Nullable Object,
                    D extends @Nullable Object>
            extends Filters<Builder<A, B, C, D>> {
        <T> Query5.Builder<A, B, C, D, T> read(Class<T> component);

        <T> Query5.Builder<A, B, C, D, T> write(Class<T> component);

        <T> Query5.Builder<A, B, C, D, @Nullable T> optional(Class<T> component);

        <T> Query5.Builder<A, B, C, D, @Nullable T> optionalWrite(Class<T> component);

        Query4<A, B, C, D> build();
    }
}
