package dev.borough.host.link.jdk;

import dev.borough.host.link.Traps;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What is made where a mod makes, or extends, one of these classes' parents. */
@SuppressWarnings({"UnusedVariable", "FieldCanBeLocal"}) // A reference's field is there to keep its referent alive.
public final class Subclasses {
    private Subclasses() {}

    /** The garbage collector never clears it. */
    public static class Weak<T> extends WeakReference<T> {
        private final T held;

        public Weak(T referent) {
            this(referent, null);
        }

        public Weak(T referent, @Nullable ReferenceQueue<T> queue) {
            super(referent, queue);
            held = referent;
        }
    }

    /** The garbage collector never clears it. */
    public static class Soft<T> extends SoftReference<T> {
        private final T held;

        public Soft(T referent) {
            this(referent, null);
        }

        public Soft(T referent, @Nullable ReferenceQueue<T> queue) {
            super(referent, queue);
            held = referent;
        }
    }

    /** It keeps the values itself, since a thread that kept them would keep the mod's classes after the city has closed. */
    public static class PerThread<T> extends ThreadLocal<T> {
        private final Map<Thread, AtomicReference<T>> values = new ConcurrentHashMap<>();

        public static <T> ThreadLocal<T> withInitial(Supplier<? extends T> initial) {
            return new PerThread<>() {
                @Override
                protected T initialValue() {
                    return initial.get();
                }
            };
        }

        @Override
        public @Nullable T get() {
            AtomicReference<T> held = values.get(Thread.currentThread());
            if (held != null) return held.get();
            T initial = initialValue();
            values.put(Thread.currentThread(), new AtomicReference<>(initial));
            return initial;
        }

        @Override
        public void set(T value) {
            values.put(Thread.currentThread(), new AtomicReference<>(value));
        }

        @Override
        public void remove() {
            values.remove(Thread.currentThread());
        }
    }

    /** Libraries make unseeded ones that they never use, so the trap waits for the first number. */
    public static class Seeded extends Random {
        private boolean isSeeded;

        public Seeded() {
            super(0);
            isSeeded = false;
        }

        public Seeded(long seed) {
            super(seed);
            isSeeded = true;
        }

        @Override
        public synchronized void setSeed(long seed) {
            super.setSeed(seed);
            isSeeded = true;
        }

        @Override
        protected int next(int bits) {
            if (!isSeeded) Traps.spring("an unseeded java.util.Random");
            return super.next(bits);
        }
    }

    /** Only the JVM's own error ends the run. */
    public static class ThrownOutOfMemoryError extends OutOfMemoryError {
        public ThrownOutOfMemoryError() {}

        public ThrownOutOfMemoryError(String message) {
            super(message);
        }
    }
}
