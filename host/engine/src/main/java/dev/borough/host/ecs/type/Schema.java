package dev.borough.host.ecs.type;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * All that storage, saves and exports need to know of a component.
 *
 * @param cellSize above 0 for a grid, which is stored as a buffer
 * @param version that of its last migration, or 1
 */
public record Schema(String id, List<Field> fields, Set<Trait> traits, int cellSize, int version) {
    /** How a component differs from a plain one. */
    public enum Trait {
        BUFFER,
        ENABLEABLE,
        DERIVED,
        PREFAB_ONLY
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    /** The field's column, or -1. */
    public int indexOf(String field) {
        for (int i = 0; i < fields.size(); i++) {
            if (fields.get(i).name().equals(field)) return i;
        }
        return -1;
    }

    Schema named(String other) {
        return new Schema(other, fields, traits, cellSize, version);
    }

    /** For one that comes from a file. */
    public boolean isSound() {
        return id.contains(":")
                && traits.stream().allMatch(Objects::nonNull)
                && cellSize >= 0
                && (cellSize == 0 || is(Trait.BUFFER))
                && fields.stream()
                                .map(field -> requireNonNull(field.name()))
                                .distinct()
                                .count()
                        == fields.size()
                && fields.stream()
                        .allMatch(field -> requireNonNull(field.kind()) != Kind.ELEMENTS
                                && !field.constants().contains(null));
    }
}
