package dev.borough.host.ecs.type;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A component in one city: its schema, its number, and the layout of its columns.
 *
 * <p>An enableable or derived component has one more column after its fields, which is 1 where it is off. A derived one is
 * off where it was removed, or has not been added since the save was loaded. So neither moves a row, and a loaded city
 * keeps the order of the saved one.
 */
public final class ComponentType {
    public final int index;
    public final Schema schema;
    /** The hash of its id. */
    public final long key;

    /** About how many bytes a row takes, without its buffer's elements. */
    public final int width;

    public final boolean isBuffer;
    public final boolean isDerived;
    public final boolean hasReferences;

    /** The column that switches it off, or -1. */
    public final int offColumn;

    /** One row: what adding it without a value gives. */
    public final Columns defaults;

    /** One row of the fields' defaults. It differs from {@link #defaults} only for a buffer. */
    public final Columns fieldDefaults;

    private final Kind[] layout;
    private final Kind[] fieldKinds;

    ComponentType(int index, Schema schema) {
        this.index = index;
        this.schema = schema;
        isBuffer = schema.is(Schema.Trait.BUFFER);
        isDerived = schema.is(Schema.Trait.DERIVED);
        fieldKinds = schema.fields().stream().map(Field::kind).toArray(Kind[]::new);
        hasReferences = Arrays.asList(fieldKinds).contains(Kind.ENTITY);
        List<Kind> kinds = new ArrayList<>(isBuffer ? List.of(Kind.ELEMENTS) : List.of(fieldKinds));
        offColumn = isDerived || schema.is(Schema.Trait.ENABLEABLE) ? kinds.size() : -1;
        if (offColumn >= 0) kinds.add(Kind.BOOLEAN);
        layout = kinds.toArray(Kind[]::new);
        key = Mix.of(schema.id());
        width = kinds.stream().mapToInt(Kind::width).sum();
        defaults = newColumns(1);
        fieldDefaults = isBuffer ? new Columns(fieldKinds, 1) : defaults;
    }

    public String id() {
        return schema.id();
    }

    /** Types with equal layouts can use each other's columns. */
    public List<Kind> layout() {
        return List.of(layout);
    }

    public Columns newColumns(int capacity) {
        return new Columns(layout, capacity);
    }

    /** Rows of its fields alone, as a buffer's elements are. */
    public Columns newElements(int capacity) {
        return new Columns(fieldKinds, capacity);
    }

    /** The buffer in a row, made if it was empty. */
    public Elements elementsFor(Columns columns, int row) {
        Elements elements = columns.elements(row);
        if (elements == null) {
            elements = new Elements(new Columns(fieldKinds, 1), 0);
            columns.setElements(row, elements);
        }
        return elements;
    }

    public byte[] offFlags(Columns columns) {
        return (byte[]) columns.arrays[offColumn];
    }

    /** Whether a row that has these columns really holds the component. */
    public boolean isPresent(Columns columns, int row) {
        return !isDerived || offFlags(columns)[row] == 0;
    }

    public boolean isGrid() {
        return schema.cellSize() > 0;
    }

    public void requireEnableable() {
        if (!schema.is(Schema.Trait.ENABLEABLE)) {
            throw new IllegalArgumentException(this + " cannot be switched: declare it with enableable = true");
        }
    }

    @Override
    public String toString() {
        return schema.id();
    }
}
