package dev.borough.bench;

import dev.borough.bench.mod.Task;

/** Who does a task. */
public enum Side {
    BOROUGH,
    BOROUGH_ON_TWO_THREADS,
    ARTEMIS,
    DOMINION,
    ARRAYS,
    PF4J,
    FORBIDDEN_APIS,
    KRYO,
    REFERENCE_CODER,
    BOROUGH_STREAMING,
    /** Ten runs, each on a tenth of the input. */
    BOROUGH_IN_TENTHS;

    Trial open(Task task, int entities) {
        boolean picks = task.picks();
        int threads = this == BOROUGH ? 1 : 2;
        if (task.usesSaves())
            return this == KRYO
                    ? new KryoTrial(task, entities)
                    : new SaveTrial(task, entities, threads, this == BOROUGH_STREAMING);
        if (task == Task.CITY_TICK) return this == ARTEMIS ? new ArtemisCity(entities) : new CityTrial(entities);
        if (task.replicates())
            return isBorough()
                    ? new GhostTrial(task, entities)
                    : this == KRYO ? new KryoGhosts(entities) : new ReferenceCoder(entities);
        if (task.checks()) return new CheckTrial(task, this == FORBIDDEN_APIS);
        if (task == Task.START)
            return this == BOROUGH_IN_TENTHS
                    ? new StartTrial(entities / 10, 10, false)
                    : new StartTrial(entities, 1, this == PF4J);
        return switch (this) {
            case BOROUGH, BOROUGH_ON_TWO_THREADS ->
                picks ? new BoroughPicks(task, entities, threads) : new BoroughTrial(task, entities, threads);
            case ARTEMIS -> picks ? new ArtemisPicks(task, entities) : new ArtemisTrial(task, entities);
            case DOMINION -> new DominionTrial(task, entities);
            case ARRAYS -> new ArraysTrial(entities);
            case PF4J, FORBIDDEN_APIS, KRYO, REFERENCE_CODER, BOROUGH_STREAMING, BOROUGH_IN_TENTHS ->
                throw new IllegalArgumentException(this + " has no world");
        };
    }

    boolean isBorough() {
        return this == BOROUGH || this == BOROUGH_ON_TWO_THREADS;
    }
}
