package dev.borough.host.ecs.access;

import dev.borough.api.ecs.Each;
import dev.borough.api.ecs.Query0;
import dev.borough.api.ecs.Query1;
import dev.borough.api.ecs.Query2;
import dev.borough.api.ecs.Query3;
import dev.borough.api.ecs.Query4;
import dev.borough.api.ecs.Query5;
import dev.borough.api.ecs.Query6;

/** The loops of {@link Query0} to {@link Query6}, which all come down to {@link #run}. */
@SuppressWarnings({"rawtypes", "FunctionalInterfaceClash"})
abstract class Arities implements Query0, Query1, Query2, Query3, Query4, Query5, Query6 {
    /** @param arity how many parameters the body has: the query's components, and perhaps the entity before them */
    abstract void run(Each body, int arity, boolean parallel);

    @Override
    public final void forEach(Each.Of1 body) {
        run(body, 1, false);
    }

    @Override
    public final void forEach(Each.Of2 body) {
        run(body, 2, false);
    }

    @Override
    public final void forEach(Each.Of3 body) {
        run(body, 3, false);
    }

    @Override
    public final void forEach(Each.Of4 body) {
        run(body, 4, false);
    }

    @Override
    public final void forEach(Each.Of5 body) {
        run(body, 5, false);
    }

    @Override
    public final void forEach(Each.Of6 body) {
        run(body, 6, false);
    }

    @Override
    public final void forEach(Each.Of7 body) {
        run(body, 7, false);
    }

    @Override
    public final void parallelForEach(Each.Of1 body) {
        run(body, 1, true);
    }

    @Override
    public final void parallelForEach(Each.Of2 body) {
        run(body, 2, true);
    }

    @Override
    public final void parallelForEach(Each.Of3 body) {
        run(body, 3, true);
    }

    @Override
    public final void parallelForEach(Each.Of4 body) {
        run(body, 4, true);
    }

    @Override
    public final void parallelForEach(Each.Of5 body) {
        run(body, 5, true);
    }

    @Override
    public final void parallelForEach(Each.Of6 body) {
        run(body, 6, true);
    }

    @Override
    public final void parallelForEach(Each.Of7 body) {
        run(body, 7, true);
    }
}
