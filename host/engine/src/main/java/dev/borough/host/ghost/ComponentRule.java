package dev.borough.host.ghost;

import dev.borough.api.ecs.Disabled;
import dev.borough.api.ghost.GhostComponent;
import dev.borough.api.ghost.GhostField;
import dev.borough.host.ecs.storage.ColumnIndex;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Elements;
import dev.borough.host.ecs.type.Kind;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.LongUnaryOperator;

/** How one component is replicated: as a column of numbers for each field or, if its length varies, as one blob of numbers for each ghost. */
final class ComponentRule {
    final ComponentType type;
    final List<FieldRule> fields = new ArrayList<>();
    final GhostComponent.Mode mode;
    final GhostComponent.Recipient recipient;
    final boolean isBlob;
    final boolean isSmoothed;

    /** The numbers of one value or element, but for its text. */
    final int stride;

    /** For each field, how many of those come before it. */
    final int[] offsets;

    /** Its columns in each chunk. */
    final ColumnIndex index;

    /** Stands for it in a set of components. Others may have the same. */
    final long bit;

    private ComponentRule(Class<?> javaClass, Storage storage) {
        type = storage.registry.typeOf(javaClass);
        index = storage.index(type);
        bit = 1L << (type.index % Long.SIZE);
        for (java.lang.reflect.Field declared : javaClass.getFields()) {
            GhostField annotation = declared.getAnnotation(GhostField.class);
            int column = type.schema.indexOf(declared.getName());
            if (annotation != null && column >= 0)
                fields.add(FieldRule.of(type.schema.fields().get(column), column, annotation));
        }
        fields.sort(Comparator.comparing(rule -> rule.field().name()));
        GhostComponent annotation = javaClass.getAnnotation(GhostComponent.class);
        mode = annotation == null ? GhostComponent.Mode.ANY : annotation.mode();
        recipient = annotation == null ? GhostComponent.Recipient.ALL : annotation.to();
        isBlob = !fields.isEmpty()
                && (type.isBuffer
                        || fields.stream().anyMatch(rule -> rule.field().kind() == Kind.STRING));
        isSmoothed = !isBlob && fields.stream().anyMatch(rule -> rule.smoothing() != GhostField.Smoothing.NONE);
        offsets = new int[fields.size() + 1];
        for (int i = 0; i < fields.size(); i++)
            offsets[i + 1] = offsets[i] + (fields.get(i).isWide() ? 2 : 1);
        stride = offsets[fields.size()];
    }

    /** Empty if the component is not replicated. */
    static Optional<ComponentRule> of(Class<?> javaClass, Storage storage) {
        return Optional.of(new ComponentRule(javaClass, storage))
                .filter(rule -> !rule.fields.isEmpty()
                        || javaClass.isAnnotationPresent(GhostComponent.class)
                        || javaClass == Disabled.class);
    }

    /** Whether a ghost that has it may still show it as off, or as absent. */
    boolean hasState() {
        return type.offColumn >= 0 || mode != GhostComponent.Mode.ANY || recipient != GhostComponent.Recipient.ALL;
    }

    boolean goesTo(boolean isOwner, boolean predicts) {
        return recipient != (isOwner ? GhostComponent.Recipient.OTHERS : GhostComponent.Recipient.OWNER)
                && mode != (predicts ? GhostComponent.Mode.INTERPOLATING : GhostComponent.Mode.PREDICTING);
    }

    /** Adds a row's numbers to a blob. Text is its length and one more, or 0 for null, and then its characters. */
    void pack(Columns columns, int row, Storage storage, IntArrayList blob) {
        if (!type.isBuffer) packOne(columns, row, storage, blob);
        Elements elements = type.isBuffer ? columns.elements(row) : null;
        for (int i = 0; elements != null && i < elements.size(); i++) packOne(elements.columns, i, storage, blob);
    }

    private void packOne(Columns columns, int row, Storage storage, IntArrayList blob) {
        for (FieldRule rule : fields) {
            Object array = columns.arrays[rule.column()];
            if (array instanceof Object[] texts) {
                String text = (String) texts[row];
                blob.add(text == null ? 0 : text.length() + 1);
                if (text != null) text.chars().forEach(blob::add);
            } else {
                long value = rule.get(array, row, storage);
                blob.add((int) value);
                if (rule.isWide()) blob.add((int) (value >> Integer.SIZE));
            }
        }
    }

    void unpack(int[] blob, Columns columns, int row, LongUnaryOperator handles) {
        IntBuffer in = IntBuffer.wrap(blob);
        if (!type.isBuffer) {
            unpackOne(in, columns, row, handles);
            return;
        }
        columns.setElements(row, null);
        while (in.hasRemaining()) {
            Elements elements = type.elementsFor(columns, row);
            int index = elements.extend(1);
            type.fieldDefaults.fill(0, elements.columns, index, 1);
            unpackOne(in, elements.columns, index, handles);
        }
    }

    private void unpackOne(IntBuffer in, Columns columns, int row, LongUnaryOperator handles) {
        for (FieldRule rule : fields) {
            BitReader.require(in.remaining() >= (rule.isWide() ? 2 : 1));
            int low = in.get();
            if (columns.arrays[rule.column()] instanceof Object[] texts) {
                BitReader.require(low >= 0 && low - 1 <= in.remaining());
                StringBuilder text = new StringBuilder();
                for (int i = 1; i < low; i++) text.append((char) in.get());
                texts[row] = low == 0 ? null : text.toString();
            } else {
                rule.set(
                        columns.arrays[rule.column()],
                        row,
                        rule.isWide() ? Snapshot.join(low, in.get()) : low,
                        handles);
            }
        }
    }

    /** All that two machines must agree on. */
    @Override
    public String toString() {
        return fields
                + (type.isBuffer ? " buffer" : "")
                + (type.isGrid() ? " of cells of " + type.schema.cellSize() : "")
                + (type.offColumn >= 0 ? " switchable" : "")
                + (mode == GhostComponent.Mode.ANY ? "" : " when " + mode)
                + (recipient == GhostComponent.Recipient.ALL ? "" : " to " + recipient);
    }
}
