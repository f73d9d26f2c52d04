package dev.borough.host.link.jdk;

import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinTask;

/** Stands for a fork-join pool of one thread, which is the caller's. */
public final class InlinePool {
    public InlinePool() {}

    public InlinePool(int threads) {}

    public static InlinePool commonPool() {
        return new InlinePool();
    }

    public static int getCommonPoolParallelism() {
        return 1;
    }

    public int getParallelism() {
        return 1;
    }

    public ForkJoinTask<?> submit(Runnable work) {
        return submit(Executors.callable(work));
    }

    public <T> ForkJoinTask<T> submit(Callable<T> work) {
        ForkJoinTask<T> task = ForkJoinTask.adapt(work);
        task.quietlyInvoke();
        return task;
    }

    public void shutdown() {}
}
