package dev.borough.host.link.jdk;

import dev.borough.host.link.Lane;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Hash codes that are the same in every run. An enum constant or a class has that of its name, and an object without one
 * of its own gets the callback's next number.
 */
public final class Hashes {
    /** By class: whether its objects have a hash code that is their own, once the first has shown that. */
    private static final ClassValue<AtomicReference<Boolean>> HAS_OWN = new ClassValue<>() {
        @Override
        protected AtomicReference<Boolean> computeValue(Class<?> type) {
            return new AtomicReference<>();
        }
    };

    private Hashes() {}

    public static int hashCode(Object object) {
        if (object instanceof String text) return text.hashCode();
        if (object instanceof Integer number) return number;
        return hasOwn(object) ? object.hashCode() : superHashCode(object);
    }

    private static boolean hasOwn(Object object) {
        AtomicReference<Boolean> known = HAS_OWN.get(object.getClass());
        Boolean answer = known.getPlain();
        if (answer == null) {
            boolean isOfParts = object.getClass().getClassLoader() == null && isContainer(object);
            answer = !isOfParts && !(object instanceof Enum) && object.hashCode() != System.identityHashCode(object);
            known.set(answer);
        }
        return answer;
    }

    private static boolean isContainer(Object object) {
        return object instanceof List
                || object instanceof Set
                || object instanceof Map
                || object instanceof Map.Entry
                || object instanceof Optional;
    }

    /** What the JDK's own method would give, if it asked this class for the parts' hash codes. */
    public static int superHashCode(Object object) {
        if (object instanceof List<?> list) return hash(list.toArray());
        if (object instanceof Set<?> set)
            return set.stream().mapToInt(Hashes::orZero).sum();
        if (object instanceof Map<?, ?> map) return superHashCode(map.entrySet());
        if (object instanceof Map.Entry<?, ?> entry) return orZero(entry.getKey()) ^ orZero(entry.getValue());
        if (object instanceof Optional<?> optional) return orZero(optional.orElse(null));
        return identityHashCode(object);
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
