package dev.borough.bench;

import dev.borough.bench.mod.Task;

/** Who does a task. */
public enum Side {
    BOROUGH,
    BOROUGH_ON_TWO_THREADS,
    ARTEMIS,
    DOMINION,
    ARRAYS;

    Trial open(Task task, int entities) {
        boolean picks = task.picks();
        int threads = this == BOROUGH ? 1 : 2;
        return switch (this) {
            case BOROUGH, BOROUGH_ON_TWO_THREADS ->
                picks ? new BoroughPicks(task, entities, threads) : new BoroughTrial(task, entities, threads);
            case ARTEMIS -> picks ? new ArtemisPicks(task, entities) : new ArtemisTrial(task, entities);
            case DOMINION -> new DominionTrial(task, entities);
            case ARRAYS -> new ArraysTrial(entities);
        };
    }

    boolean isBorough() {
        return this == BOROUGH || this == BOROUGH_ON_TWO_THREADS;
    }
}
