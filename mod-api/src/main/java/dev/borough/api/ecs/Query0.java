package dev.borough.api.ecs;

import org.jspecify.annotations.Nullable;

/** A {@link Query} whose loops take no components. */
public interface Query0 extends Query {
    void forEach(Each.Of1<Entity> body);

    void parallelForEach(Each.Of1<Entity> body);

    /** Starts a query. Each parameter is the next one of the loop's body. The filters are those of {@link Filters}.
     *
     * <p>Each call returns a new builder, and leaves this one as it was. A buffer cannot be a parameter: use {@code withAll} and a {@link BufferLookup}. */
    interface Builder {
        /** A parameter that the body may only read. */
        <T> Query1.Builder<T> read(Class<T> component);

        /** A parameter that is stored when the body returns. Each chunk that is visited counts as changed. */
        <T> Query1.Builder<T> write(Class<T> component);

        /** A read-only parameter that is null where the component is absent or switched off. */
        <T> Query1.Builder<@Nullable T> optional(Class<T> component);

        /** A writable parameter that is null where the component is absent or switched off. */
        <T> Query1.Builder<@Nullable T> optionalWrite(Class<T> component);

        Builder withAll(Class<?>... components);

        Builder withAny(Class<?>... components);

        Builder withNone(Class<?>... components);

        Builder changed(Class<?>... components);

        Builder with(QueryOption... options);

        Query0 build();
    }
}
