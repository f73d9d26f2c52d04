package dev.borough.host.ecs.type;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * All that storage, saves and exports need to know of a component.
 *
 * @param cellSize above 0 for a grid, which is stored as a buffer
 */
public record Schema(String id, List<Field> fields, Set<Trait> traits, int cellSize) {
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

    /**
     * This schema, widened to hold what was saved: a field that the class no longer has is kept.
     *
     * @throws IllegalArgumentException if the class could not read the saved values
     */
    Schema keeping(Schema saved) {
        if (is(Trait.DERIVED) && saved.is(Trait.DERIVED)) return this;
        if (is(Trait.BUFFER) != saved.is(Trait.BUFFER)) throw unreadable("it changed between a buffer and one value");
        if (cellSize != saved.cellSize) throw unreadable("its cellSize changed from " + saved.cellSize);
        if (is(Trait.DERIVED)) throw unreadable("it became @Derived");
        if (saved.is(Trait.ENABLEABLE) && !is(Trait.ENABLEABLE)) throw unreadable("it is no longer enableable");
        if (saved.is(Trait.DERIVED)) throw unreadable("it is no longer @Derived");
        List<Field> all = new ArrayList<>(fields);
        for (Field old : saved.fields) {
            int index = indexOf(old.name());
            if (index < 0) {
                all.add(old);
            } else if (fields.get(index).kind() != old.kind()) {
                throw unreadable("field " + old.name() + " was " + old.kind() + " and is now "
                        + fields.get(index).kind());
            } else if (!fields.get(index).constants().containsAll(old.constants())) {
                throw unreadable("field " + old.name() + " lost one of the constants " + old.constants());
            }
        }
        return new Schema(id, List.copyOf(all), traits, cellSize);
    }

    private IllegalArgumentException unreadable(String reason) {
        return new IllegalArgumentException("the saved " + id + " cannot be read, because " + reason);
    }
}
