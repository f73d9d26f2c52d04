package dev.borough.host.ecs;

import dev.borough.host.problem.Ids;

/**
 * What a system has cost since the city started.
 *
 * @param nanos the time of its updates and of playing back its commands
 * @param skippedCommands those whose entity had gone
 * @param entities how many its loops visited
 */
public record Cost(
        String system, long runs, long nanos, long allocatedBytes, long commands, long skippedCommands, long entities) {
    public String mod() {
        return Ids.modOf(system);
    }
}
