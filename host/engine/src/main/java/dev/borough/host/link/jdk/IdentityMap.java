package dev.borough.host.link.jdk;

import java.util.Map;

/** Stands for the identity map, in the order of insertion. */
public class IdentityMap<K, V> extends SharedMap<K, V> {
    public IdentityMap() {}

    public IdentityMap(int capacity) {}

    public IdentityMap(Map<K, V> other) {
        super(other);
    }

    @Override
    public Object clone() {
        return new IdentityMap<>(this);
    }

    @Override
    public boolean containsValue(Object value) {
        return values().stream().anyMatch(held -> held == value);
    }

    @Override
    Object wrap(Object key) {
        return new Same(key);
    }

    private record Same(Object object) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Same same && same.object == object;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(object);
        }
    }
}
