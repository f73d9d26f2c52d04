package dev.borough.host.link.jdk;

import dev.borough.host.link.Lane;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Hash codes that are the same in every run. An enum constant or a class has that of its name, and an object without one
 * of its own gets the callback's next number.
 */
public final class Hashes {
    private static final Declarers DECLARERS = new Declarers("hashCode", int.class);

    private Hashes() {}

    public static int hashCode(Object object) {
        if (object instanceof String text) return text.hashCode();
        if (object instanceof Integer number) return number;
        return of(object, DECLARERS.get(object.getClass()));
    }

    public static int superHashCode(Object object) {
        return of(object, DECLARERS.inherited(object));
    }

    /** What a class's method would give, if the JDK asked this class for the hash codes of an object's parts. */
    private static int of(Object object, Class<?> declarer) {
        if (declarer == Object.class || declarer == Enum.class) return identityHashCode(object);
        if (declarer.getClassLoader() != null) return object.hashCode();
        if (object instanceof List<?> list) return hash(list.toArray());
        if (object instanceof Set<?> set)
            return set.stream().mapToInt(Hashes::orZero).sum();
        if (object instanceof Map<?, ?> map)
            return map.entrySet().stream().mapToInt(Hashes::ofEntry).sum();
        if (object instanceof Map.Entry<?, ?> entry) return ofEntry(entry);
        if (object instanceof Optional<?> optional) return orZero(optional.orElse(null));
        return object instanceof java.math.MathContext ? object.toString().hashCode() : object.hashCode();
    }

    private static int ofEntry(Map.Entry<?, ?> entry) {
        return orZero(entry.getKey()) ^ orZero(entry.getValue());
    }

    public static int identityHashCode(@Nullable Object object) {
        if (object instanceof Enum<?> constant) return constant.name().hashCode();
        if (object instanceof Class<?> type)
            return type.isHidden() ? 0 : type.getName().hashCode();
        if (object instanceof String text) return text.hashCode();
        return object == null ? 0 : Lane.current().identityOf(object);
    }

    public static int orZero(@Nullable Object object) {
        return object == null ? 0 : hashCode(object);
    }

    public static int hash(Object @Nullable [] objects) {
        if (objects == null) return 0;
        int hash = 1;
        for (Object object : objects) hash = 31 * hash + orZero(object);
        return hash;
    }

    public static int deepHashCode(Object @Nullable [] objects) {
        return objects == null
                ? 0
                : Arrays.deepHashCode(Stream.of(objects)
                        .map(object -> object instanceof Object[] inner
                                ? deepHashCode(inner)
                                : object != null && object.getClass().isArray() ? object : orZero(object))
                        .toArray());
    }
}
