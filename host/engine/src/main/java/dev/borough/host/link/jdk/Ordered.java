package dev.borough.host.link.jdk;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The JDK's sets and maps that iterate by hash code or at random, in the order of insertion instead. */
public final class Ordered {
    private Ordered() {}

    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <E> Set<E> setOf(E... elements) {
        Set<E> set = copyOf(List.of(elements));
        if (set.size() < elements.length) throw new IllegalArgumentException("duplicate element");
        return set;
    }

    public static Map<Object, Object> mapOf(Object... keysAndValues) {
        return ofEntries(IntStream.range(0, keysAndValues.length / 2)
                .mapToObj(i -> Map.entry(keysAndValues[2 * i], keysAndValues[2 * i + 1]))
                .toArray(Map.Entry<?, ?>[]::new));
    }

    public static Map<Object, Object> ofEntries(Map.Entry<?, ?>[] entries) {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (Map.Entry<?, ?> entry : entries) {
            if (map.put(requireNonNull(entry.getKey()), requireNonNull(entry.getValue())) != null)
                throw new IllegalArgumentException("duplicate key: " + entry.getKey());
        }
        return Collections.unmodifiableMap(map);
    }

    public static <E> Set<E> copyOf(Collection<E> elements) {
        return Collections.unmodifiableSet(new LinkedHashSet<>(List.copyOf(elements)));
    }

    @SuppressWarnings("unchecked")
    public static <K, V> Map<K, V> copyOf(Map<K, V> map) {
        return (Map<K, V>) ofEntries(map.entrySet().stream()
                .map(entry -> Map.entry(entry.getKey(), entry.getValue()))
                .toArray(Map.Entry<?, ?>[]::new));
    }

    public static <T> Collector<T, ?, Set<T>> toSet() {
        return Collectors.toCollection(LinkedHashSet::new);
    }

    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return Collectors.collectingAndThen(Ordered.<T>toSet(), Ordered::copyOf);
    }

    public static <T, K, V> Collector<T, ?, Map<K, V>> toMap(Function<T, K> key, Function<T, V> value) {
        return Collector.of(
                LinkedHashMap::new,
                (map, item) -> putOnce(map, key.apply(item), value.apply(item)),
                (first, second) -> {
                    second.forEach((k, v) -> putOnce(first, k, v));
                    return first;
                });
    }

    private static <K, V> void putOnce(Map<K, V> map, K key, V value) {
        V old = map.putIfAbsent(key, requireNonNull(value));
        if (old != null)
            throw new IllegalStateException(
                    "Duplicate key " + key + " (attempted merging values " + old + " and " + value + ")");
    }

    public static <T, K, V> Collector<T, ?, Map<K, V>> toMap(
            Function<T, K> key, Function<T, V> value, BinaryOperator<V> merge) {
        return Collectors.toMap(key, value, merge, LinkedHashMap::new);
    }

    public static <T, K, V> Collector<T, ?, Map<K, V>> toUnmodifiableMap(Function<T, K> key, Function<T, V> value) {
        return Collectors.collectingAndThen(toMap(key, value), Ordered::copyOf);
    }

    public static <T, K, V> Collector<T, ?, Map<K, V>> toUnmodifiableMap(
            Function<T, K> key, Function<T, V> value, BinaryOperator<V> merge) {
        return Collectors.collectingAndThen(toMap(key, value, merge), Ordered::copyOf);
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<T, K> key) {
        return groupingBy(key, Collectors.toList());
    }

    public static <T, K, V> Collector<T, ?, Map<K, V>> groupingBy(Function<T, K> key, Collector<T, ?, V> group) {
        return Collectors.groupingBy(key, LinkedHashMap::new, group);
    }
}
