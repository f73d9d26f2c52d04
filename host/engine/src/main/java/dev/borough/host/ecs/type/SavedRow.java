package dev.borough.host.ecs.type;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.Entity;
import dev.borough.api.save.Saved;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One row of saved columns, as a migration sees it. */
record SavedRow(Schema schema, Columns columns, int row) implements Saved {
    @Override
    public boolean has(String field) {
        return schema.indexOf(field) >= 0;
    }

    private @Nullable Object get(String name, String type, Set<Kind> kinds) {
        int column = schema.indexOf(name);
        if (column < 0)
            throw new IllegalArgumentException("the saved " + schema.id() + " has no field " + name + ", but "
                    + schema.fields().stream().map(Field::name).toList());
        Field field = schema.fields().get(column);
        if (!kinds.contains(field.kind()))
            throw new IllegalArgumentException(
                    "the saved field " + name + " is " + field.kind() + ", which is not " + type);
        return field.get(columns.arrays[column], row);
    }

    @Override
    public double number(String field) {
        return ((Number) requireNonNull(get(field, "a number", Kind.NUMBERS))).doubleValue();
    }

    @Override
    public long whole(String field) {
        return ((Number) requireNonNull(
                        get(field, "a whole number", EnumSet.of(Kind.BYTE, Kind.SHORT, Kind.INT, Kind.LONG))))
                .longValue();
    }

    @Override
    public boolean flag(String field) {
        return (Boolean) requireNonNull(get(field, "a flag", EnumSet.of(Kind.BOOLEAN)));
    }

    @Override
    public @Nullable String text(String field) {
        return Objects.toString(get(field, "text", EnumSet.of(Kind.STRING, Kind.CHAR, Kind.ENUM)), null);
    }

    @Override
    public Entity entity(String field) {
        return (Entity) requireNonNull(get(field, "an entity", EnumSet.of(Kind.ENTITY)));
    }
}
