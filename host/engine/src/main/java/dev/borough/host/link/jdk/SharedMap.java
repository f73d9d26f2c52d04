package dev.borough.host.link.jdk;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Stands for the concurrent and the weak map. It iterates in the order of insertion, over a snapshot, and forgets nothing. */
public class SharedMap<K, V> extends AbstractMap<K, V> implements ConcurrentMap<K, V>, Cloneable, Serializable {
    private final Map<Object, Entry<K, V>> entries = new LinkedHashMap<>();

    public SharedMap() {}

    public SharedMap(int capacity) {}

    public SharedMap(int capacity, float loadFactor) {}

    public SharedMap(int capacity, float loadFactor, int threads) {}

    @SuppressWarnings("this-escape")
    public SharedMap(Map<K, V> other) {
        other.forEach((key, value) -> entries.put(wrap(key), new SimpleEntry<>(key, value)));
    }

    public static <K> AbstractSet<K> newKeySet() {
        SharedMap<K, Boolean> keys = new SharedMap<>();
        return keys.new Keys() {
            @Override
            public boolean add(K key) {
                return keys.putIfAbsent(key, true) == null;
            }
        };
    }

    public static <K> AbstractSet<K> newKeySet(int capacity) {
        return newKeySet();
    }

    /** What a key is compared as. */
    Object wrap(Object key) {
        return key;
    }

    @Override
    public synchronized int size() {
        return entries.size();
    }

    public long mappingCount() {
        return size();
    }

    public Enumeration<K> keys() {
        return Collections.enumeration(keySet());
    }

    @Override
    public Object clone() {
        return new SharedMap<>(this);
    }

    @Override
    public synchronized @Nullable V getOrDefault(Object key, V orElse) {
        return containsKey(key) ? get(key) : orElse;
    }

    @Override
    public synchronized boolean containsKey(Object key) {
        return entries.containsKey(wrap(key));
    }

    @Override
    public synchronized @Nullable V get(Object key) {
        return valueOf(entries.get(wrap(key)));
    }

    @Override
    public synchronized @Nullable V put(K key, V value) {
        return valueOf(entries.put(wrap(key), new SimpleEntry<>(key, value)));
    }

    @Override
    public synchronized @Nullable V putIfAbsent(K key, V value) {
        V old = get(key);
        return old != null ? old : put(key, value);
    }

    @Override
    public synchronized @Nullable V remove(Object key) {
        return valueOf(entries.remove(wrap(key)));
    }

    @Override
    public synchronized boolean remove(Object key, Object value) {
        return Objects.equals(get(key), value) && entries.remove(wrap(key)) != null;
    }

    @Override
    public synchronized @Nullable V replace(K key, V value) {
        return containsKey(key) ? put(key, value) : null;
    }

    @Override
    public synchronized boolean replace(K key, V expected, V value) {
        boolean holds = containsKey(key) && Objects.equals(get(key), expected);
        if (holds) put(key, value);
        return holds;
    }

    private @Nullable V valueOf(@Nullable Entry<K, V> entry) {
        return entry == null ? null : entry.getValue();
    }

    @Override
    public AbstractSet<K> keySet() {
        return new Keys();
    }

    private class Keys extends View<K> {
        Keys() {
            super(Entry::getKey);
        }

        @Override
        public boolean contains(Object key) {
            return containsKey(key);
        }

        @Override
        public boolean remove(Object key) {
            boolean held = containsKey(key);
            SharedMap.this.remove(key);
            return held;
        }
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
        return new View<>(entry -> entry);
    }

    private synchronized Iterator<Entry<K, V>> snapshot() {
        return List.copyOf(entries.values()).iterator();
    }

    private class View<T> extends AbstractSet<T> {
        private final Function<Entry<K, V>, T> part;

        View(Function<Entry<K, V>, T> part) {
            this.part = part;
        }

        @Override
        public int size() {
            return SharedMap.this.size();
        }

        @Override
        public Iterator<T> iterator() {
            Iterator<Entry<K, V>> all = snapshot();
            return new Iterator<>() {
                private @Nullable Entry<K, V> last;

                @Override
                public boolean hasNext() {
                    return all.hasNext();
                }

                @Override
                public T next() {
                    last = all.next();
                    return part.apply(last);
                }

                @Override
                public void remove() {
                    SharedMap.this.remove(requireNonNull(last).getKey());
                }
            };
        }
    }
}
