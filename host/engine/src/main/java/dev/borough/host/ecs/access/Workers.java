package dev.borough.host.ecs.access;

import dev.borough.host.link.Allocations;
import dev.borough.host.link.Lane;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A city's threads. The caller works too, so a job inside a job cannot deadlock. */
public final class Workers implements AutoCloseable {
    private final int threads;
    private final ExecutorService pool;

    /** The task of the one thread that is not a worker: the one that drives the city. */
    private int callerTask;

    /** Whether the last task is taken first. What depends on the order of tasks then shows, however the threads are timed. */
    public boolean backwards;

    public Workers(int threads) {
        this.threads = threads;
        pool = Executors.newFixedThreadPool(Math.max(1, threads - 1), Worker::new);
    }

    public int threads() {
        return threads;
    }

    /** The number of the task that this thread is running. */
    int task() {
        return Thread.currentThread() instanceof Worker worker ? worker.task : callerTask;
    }

    /**
     * Runs every task, even if some throw, and then throws what the lowest-numbered of those threw.
     *
     * @return the bytes that other threads allocated for it
     */
    public long run(int tasks, IntConsumer body) {
        Job job = new Job(tasks, Lane.current().share(body));
        for (int i = 1; i < Math.min(threads, tasks); i++) pool.execute(job::help);
        job.work();
        job.await();
        return job.allocated.get();
    }

    /** Runs something on another thread, even in a city of one. It must not touch the city. */
    public <T> CompletableFuture<T> later(Callable<T> work) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return work.call();
                    } catch (Exception e) {
                        throw new CompletionException(e);
                    }
                },
                pool);
    }

    @Override
    public void close() {
        pool.shutdown();
    }

    private static final class Worker extends Thread {
        int task;

        Worker(Runnable work) {
            super(work, "borough-worker");
            setDaemon(true);
        }
    }

    private final class Job {
        final AtomicLong allocated = new AtomicLong();
        private final AtomicInteger next = new AtomicInteger();
        private final CountDownLatch unfinished;
        private final IntConsumer body;
        private final @Nullable Throwable[] failures;

        Job(int tasks, IntConsumer body) {
            this.body = body;
            unfinished = new CountDownLatch(tasks);
            failures = new Throwable[tasks];
        }

        void help() {
            for (int task; (task = next.getAndIncrement()) < failures.length; ) {
                long before = Allocations.ofThread();
                perform(task);
                allocated.addAndGet(Allocations.ofThread() - before);
                unfinished.countDown();
            }
        }

        void work() {
            for (int task; (task = next.getAndIncrement()) < failures.length; unfinished.countDown()) perform(task);
        }

        private void perform(int turn) {
            int task = backwards ? failures.length - 1 - turn : turn;
            if (Thread.currentThread() instanceof Worker worker) worker.task = task;
            else callerTask = task;
            try {
                body.accept(task);
            } catch (Throwable thrown) {
                failures[task] = thrown;
            }
        }

        /** Waits through interrupts: no task may still be touching the city when this returns. */
        void await() {
            boolean interrupted = false;
            while (unfinished.getCount() > 0) {
                try {
                    unfinished.await();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
            if (interrupted) Thread.currentThread().interrupt();
            for (Throwable failure : failures) {
                if (failure != null) Workers.<RuntimeException>rethrow(failure);
            }
        }
    }

    /** Mods in other languages throw checked exceptions freely, and the guard must see the original. */
    @SuppressWarnings("unchecked")
    private static <T extends Throwable> void rethrow(Throwable thrown) throws T {
        throw (T) thrown;
    }
}
