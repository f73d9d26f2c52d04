package dev.borough.api.ecs;

import org.jspecify.annotations.Nullable;

/** A {@link Query} whose loops take one component. */
public interface Query1<A extends @Nullable Object> extends Query {
    void forEach(Each.Of1<A> body);

    void forEach(Each.Of2<Entity, A> body);

    void parallelForEach(Each.Of1<A> body);

    void parallelForEach(Each.Of2<Entity, A> body);

    /** See {@link Query0.Builder}. */
    interface Builder<A extends @Nullable Object> extends Filters<Builder<A>> {
        <T> Query2.Builder<A, T> read(Class<T> component);

        <T> Query2.Builder<A, T> write(Class<T> component);

        <T> Query2.Builder<A, @Nullable T> optional(Class<T> component);

        <T> Query2.Builder<A, @Nullable T> optionalWrite(Class<T> component);

        Query1<A> build();
    }
}
