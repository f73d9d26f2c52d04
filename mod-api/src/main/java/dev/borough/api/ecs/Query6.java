package dev.borough.api.ecs;

import org.jspecify.annotations.Nullable;

/** A {@link Query} whose loops take six components. */
public interface Query6<
                A extends @Nullable Object,
                B extends @Nullable Object,
                C extends @Nullable Object,
                D extends @Nullable Object,
                E extends @Nullable Object,
                F extends @Nullable Object>
        extends Query {
    void forEach(Each.Of6<A, B, C, D, E, F> body);

    void forEach(Each.Of7<Entity, A, B, C, D, E, F> body);

    void parallelForEach(Each.Of6<A, B, C, D, E, F> body);

    void parallelForEach(Each.Of7<Entity, A, B, C, D, E, F> body);

    /** See {@link Query0.Builder}. */
    interface Builder<
                    A extends @Nullable Object,
                    B extends @Nullable Object,
                    C extends @Nullable Object,
                    D extends @Nullable Object,
                    E extends @Nullable Object,
                    F extends @Nullable Object>
            extends Filters<Builder<A, B, C, D, E, F>> {
        Query6<A, B, C, D, E, F> build();
    }
}
