package dev.borough.host.ecs.type;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns one enum's constants into the numbers in a column, and back. */
public final class EnumCodec {
    private final Object[] constants;
    private final int[] codes;

    EnumCodec(Class<?> type, List<String> names) {
        Object[] values = type.getEnumConstants();
        constants = new Object[names.size() + 1];
        codes = new int[values.length];
        for (Object value : values) {
            Enum<?> constant = (Enum<?>) value;
            int code = names.indexOf(constant.name()) + 1;
            constants[code] = constant;
            codes[ordinal(constant)] = code;
        }
    }

    public @Nullable Object decode(int code) {
        return constants[code];
    }

    public int encode(@Nullable Enum<?> constant) {
        return constant == null ? 0 : codes[ordinal(constant)];
    }

    @SuppressWarnings("EnumOrdinal") // It indexes a table that was built from this very class.
    private static int ordinal(Enum<?> constant) {
        return constant.ordinal();
    }
}
