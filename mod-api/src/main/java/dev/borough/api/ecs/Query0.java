package dev.borough.api.ecs;

/** A {@link Query} whose loops take no components. */
public interface Query0 extends Query {
    void forEach(Each.Of1<Entity> body);

    void parallelForEach(Each.Of1<Entity> body);

    /** Starts a query. Each parameter is the next one of the loop's body. The filters are those of {@link Filters}. */
    interface Builder {
        <T> Query1.Builder<T> read(Class<T> component);

        <T> Query1.Builder<T> write(Class<T> component);

        /** A read-only parameter that is null where the entity lacks the component. */
        <T> Query1.Builder<T> optional(Class<T> component);

        /** A writable parameter that is null where the entity lacks the component. */
        <T> Query1.Builder<T> optionalWrite(Class<T> component);

        Builder withAll(Class<?>... components);

        Builder withAny(Class<?>... components);

        Builder withNone(Class<?>... components);

        Builder changed(Class<?>... components);

        Builder with(QueryOption... options);

        Query0 build();
    }
}
