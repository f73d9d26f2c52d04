package dev.borough.host.ecs.type;

import java.math.BigDecimal;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The way from a saved field to a declared one, which loses nothing or fails.
 *
 * @param constants the declared name of an enum's constant, by each name that it has had
 */
record Conversion(Field from, int source, Field to, int target, Map<String, String> constants) {
    /** @throws Evolution.Unreadable at the first value that does not fit */
    void apply(Columns saved, Columns columns, int rows, String component) {
        if (from.kind() == to.kind() && from.constants().equals(to.constants())) {
            System.arraycopy(saved.arrays[source], 0, columns.arrays[target], 0, rows);
            return;
        }
        for (int row = 0; row < rows; row++) {
            Object value = from.get(saved.arrays[source], row);
            Object converted = value == null ? null : convert(value);
            if (converted == null && (value != null || from.kind() != to.kind()))
                throw new Evolution.Unreadable(component, obstacle(value));
            to.set(columns.arrays[target], row, converted);
        }
    }

    private @Nullable Object convert(Object value) {
        if (from.kind() == Kind.ENUM && to.kind() == Kind.ENUM) return constants.get(value);
        if (!(value instanceof Number number) || !from.kind().widensTo(to.kind())) return null;
        if (from.kind() == Kind.FLOAT || (to.kind() != Kind.FLOAT && to.kind() != Kind.DOUBLE)) return number;
        double widened = to.kind() == Kind.FLOAT ? number.floatValue() : number.doubleValue();
        return new BigDecimal(widened).compareTo(BigDecimal.valueOf(number.longValue())) == 0 ? number : null;
    }

    private String obstacle(@Nullable Object value) {
        if (from.kind() == to.kind())
            return "field " + from.name() + " holds " + value + ", which its enum no longer has";
        return "field " + from.name() + " was " + from.kind() + " and is now " + to.kind()
                + (from.kind().widensTo(to.kind()) ? ", which cannot hold " + value : "");
    }

    /** In words, for the dry run. */
    Stream<String> changes() {
        return Stream.concat(
                from.name().equals(to.name())
                        ? Stream.empty()
                        : Stream.of("field " + from.name() + " becomes " + to.name()),
                from.kind() == to.kind()
                        ? Stream.empty()
                        : Stream.of("field " + to.name() + " goes from " + from.kind() + " to " + to.kind()));
    }
}
