package dev.borough.host.ecs.type;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.Entity;
import java.lang.reflect.Array;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One field of a schema, with boxed access to its column for code that has no class for the component.
 *
 * @param constants the names of an enum's constants; empty for other kinds
 */
public record Field(String name, Kind kind, List<String> constants) {
    /** A boxed primitive, a string, an enum constant's name, an entity or null. */
    public @Nullable Object get(Object column, int row) {
        Object stored = Array.get(column, row);
        return switch (kind) {
            case BOOLEAN -> (byte) stored != 0;
            case CHAR -> (char) (short) stored;
            case ENUM -> (int) stored == 0 ? null : constants.get((int) stored - 1);
            case ENTITY -> new Entity((long) stored);
            default -> stored;
        };
    }

    /** Takes what {@link #get} returns, and an enum constant too. */
    public void set(Object column, int row, @Nullable Object value) {
        Object stored = switch (kind) {
            case BOOLEAN -> (byte) (Boolean.TRUE.equals(value) ? 1 : 0);
            case CHAR -> (short) (char) requireNonNull(value);
            case ENUM ->
                constants.indexOf(value instanceof Enum<?> constant ? constant.name() : String.valueOf(value)) + 1;
            case ENTITY -> value instanceof Entity entity ? entity.handle() : 0L;
            default -> value;
        };
        Array.set(column, row, stored);
    }
}
