package dev.borough.bench;

import dev.borough.bench.mod.Task;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One side of one row, in a JVM of its own. A trial times itself, since what counts can lie inside a longer call. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, and calls open.
public class Measure {
    @Param("MOVE")
    public Task task;

    @Param("100000")
    public int entities;

    @Param("BOROUGH")
    public Side side;

    private Trial trial;

    /** What one iteration's runs cost, in nanoseconds or bytes. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Meter {
        public long cost;
        public long runs;

        @Setup(Level.Iteration)
        public void reset() {
            cost = 0;
            runs = 0;
        }
    }

    @Setup
    public void open() {
        if (side.isBorough() && !task.isStartUp()) BoroughTrial.warmOtherSystems();
        trial = side.open(task, task == Task.HEAP ? 1 : entities);
    }

    @TearDown
    public void close() {
        trial.close();
    }

    @Benchmark
    public void run(Meter meter) {
        meter.cost += task == Task.HEAP ? heapOf(entities) - heapOf(1) : trial.time();
        meter.runs++;
    }

    private long heapOf(int count) {
        Trial world = side.open(task, count);
        try {
            world.run();
            System.gc();
            return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        } finally {
            world.close();
            Reference.reachabilityFence(world);
        }
    }
}
