package dev.borough.host.ecs.type;

import dev.borough.api.ecs.Entity;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** What a column holds, and the array that it is kept in. */
public enum Kind {
    BOOLEAN(boolean.class, byte.class),
    BYTE(byte.class, byte.class),
    SHORT(short.class, short.class),
    CHAR(char.class, short.class),
    INT(int.class, int.class),
    LONG(long.class, long.class),
    FLOAT(float.class, float.class),
    DOUBLE(double.class, double.class),
    /** 0 for null, or else one more than the place among {@link Field#constants}. */
    ENUM(Enum.class, int.class),
    STRING(String.class, Object.class),
    ENTITY(Entity.class, long.class),
    /** The one column of a buffer component: its {@link Elements}, or null when it is empty. */
    ELEMENTS(Elements.class, Object.class);

    /**
     * Long arrays get this many spare elements. Without them a loop's columns lie a multiple of 4 KB apart, where the
     * processor takes a load for an earlier store, and the loop runs at half its speed.
     */
    private static final int PAD = 140;

    static final Set<Kind> NUMBERS = EnumSet.of(BYTE, SHORT, INT, LONG, FLOAT, DOUBLE);

    private final Class<?> declared;
    private final Class<?> stored;

    Kind(Class<?> declared, Class<?> stored) {
        this.declared = declared;
        this.stored = stored;
    }

    static Optional<Kind> ofField(Class<?> type) {
        Class<?> declared = type.isEnum() ? Enum.class : type;
        return Arrays.stream(values())
                .filter(kind -> kind.declared == declared && type != Enum.class)
                .findFirst();
    }

    /** The type of the array's elements. */
    public Class<?> stored() {
        return stored;
    }

    int width() {
        return stored == byte.class
                ? 1
                : stored == short.class ? 2 : stored == long.class || stored == double.class ? 8 : 4;
    }

    /** As Java widens numbers. */
    boolean widensTo(Kind other) {
        return NUMBERS.contains(this) && NUMBERS.contains(other) && compareTo(other) < 0;
    }

    /** It may be longer than was asked for. */
    Object newArray(int length) {
        return Array.newInstance(stored, length >= 1024 ? length + PAD : length);
    }
}
