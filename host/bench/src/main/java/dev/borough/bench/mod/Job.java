package dev.borough.bench.mod;

import dev.borough.api.ecs.Component;

/** Tells the mod what to do in the next tick. */
@Component("job")
public final class Job {
    public Task task = Task.HEAP;
    public int entities;

    /** What the task worked out, if it changes nothing else. */
    public double result;
}
