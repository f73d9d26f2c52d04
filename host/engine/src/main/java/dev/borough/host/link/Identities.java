package dev.borough.host.link;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** A number for each object that has been asked for one, kept for as long as the object lives. */
final class Identities {
    private final Map<Key, Integer> numbers = new ConcurrentHashMap<>();
    private final ReferenceQueue<Object> gone = new ReferenceQueue<>();

    int of(Object object, IntSupplier fresh) {
        Integer known = numbers.get(new Key(object, null));
        if (known != null) return known;
        for (Object key; (key = gone.poll()) != null; ) numbers.remove(key);
        return numbers.computeIfAbsent(new Key(object, gone), key -> fresh.getAsInt());
    }

    private static final class Key extends WeakReference<Object> {
        private final int hash;

        Key(Object object, @Nullable ReferenceQueue<Object> queue) {
            super(object, queue);
            hash = System.identityHashCode(object);
        }

        @Override
        public boolean equals(Object other) {
            return other == this || (other instanceof Key key && !refersTo(null) && refersTo(key.get()));
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }
}
