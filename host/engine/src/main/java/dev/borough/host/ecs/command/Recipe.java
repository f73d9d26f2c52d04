package dev.borough.host.ecs.command;

import dev.borough.host.ecs.storage.Archetype;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The components of a {@code create}, and a row of values for each entity that a recording creates with them. */
final class Recipe {
    private final Recording recording;
    private final int op;
    final Operand[] operands;
    final Columns[] values;
    int size;

    /** In playback: by row, the number of its entity in the recording. Only the rows that were reached have one. */
    int[] numbers = new int[0];

    int reached;
    int placed;

    private int capacity;
    private @Nullable Archetype archetype;

    /** The classes of the last {@link Shortcut} that used it, which need no second look. */
    Object @Nullable [] site;

    Recipe(Recording recording, int index, Operand[] operands) {
        this.recording = recording;
        op = Op.of(Op.CREATE, index);
        this.operands = operands;
        values = types().stream().map(type -> type.newColumns(0)).toArray(Columns[]::new);
        if (types().stream().distinct().count() < operands.length) {
            throw new IllegalArgumentException("create was given one component twice, among " + types());
        }
    }

    boolean fits(Object[] components) {
        if (components.length != operands.length) return false;
        for (int i = 0; i < operands.length; i++) {
            if (!operands[i].takes(components[i])) return false;
        }
        return true;
    }

    /** Makes room for rows after the last, and for one at least. */
    void reserve(int count) {
        recording.requireRoom(count);
        if (size + count >= capacity) grow(size + count + 1);
    }

    /** Records the entities of the next rows, and returns the handle of the first. It cannot fail. */
    long commit(int count) {
        size += count;
        recording.begin(op);
        return recording.defer(count);
    }

    private void grow(int needed) {
        capacity = Math.max(needed, 2 * size + 8);
        for (Columns columns : values) columns.resize(capacity);
    }

    /** In playback: numbers the next rows' entities. */
    void reach(int firstNumber, int count) {
        if (numbers.length < size) numbers = new int[capacity];
        int[] all = numbers;
        for (int i = 0, first = reached; i < count; i++) all[first + i] = firstNumber + i;
        reached += count;
    }

    /** For playback only, since it may add an archetype. */
    Archetype archetype(Storage storage) {
        if (archetype == null) archetype = storage.archetypes.of(types());
        return archetype;
    }

    void clear() {
        for (Columns columns : values) columns.release(0, size);
        size = 0;
        reached = 0;
        placed = 0;
    }

    private List<ComponentType> types() {
        return Arrays.stream(operands).map(operand -> operand.type).toList();
    }
}
