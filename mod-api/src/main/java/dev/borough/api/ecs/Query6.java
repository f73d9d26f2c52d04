package dev.borough.api.ecs;

/** A {@link Query} whose loops take six components. */
public interface Query6<A, B, C, D, E, F> extends Query {
    void forEach(Each.Of6<A, B, C, D, E, F> body);

    void forEach(Each.Of7<Entity, A, B, C, D, E, F> body);

    void parallelForEach(Each.Of6<A, B, C, D, E, F> body);

    void parallelForEach(Each.Of7<Entity, A, B, C, D, E, F> body);

    /** See {@link Query0.Builder}. */
    interface Builder<A, B, C, D, E, F> extends Filters<Builder<A, B, C, D, E, F>> {
        Query6<A, B, C, D, E, F> build();
    }
}
