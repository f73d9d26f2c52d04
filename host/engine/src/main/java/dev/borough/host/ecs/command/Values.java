package dev.borough.host.ecs.command;

import static java.util.Objects.requireNonNull;

import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.ColumnIndex;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Elements;
import org.jspecify.annotations.Nullable;

/** Copies staged values into storage, once their entities are in place. Rows bound for one chunk go together. */
final class Values {
    private final Storage storage;
    private final int[] sources = new int[Chunk.ROWS];
    private final int[] targets = new int[Chunk.ROWS];
    private int count;
    private boolean contiguous;

    Values(Storage storage) {
        this.storage = storage;
    }

    void apply(Staged staged, Segments segments) {
        if (staged.applied == staged.reached) return;
        if (staged.type.hasReferences) staged.values.remap(staged.applied, staged.reached, segments::resolve);
        ColumnIndex index = storage.index(staged.type);
        Columns pending = null;
        for (int i = staged.applied; i < staged.reached; i++) {
            int location = storage.slots.locate(segments.resolve(staged.targets[i]));
            Columns columns = index.at(location);
            if (columns == null) continue;
            boolean plain = staged.codes[i] == Op.ADD;
            if (columns != pending || !plain || count == Chunk.ROWS) flush(staged, pending);
            pending = columns;
            int row = Chunk.rowOf(location);
            if (plain) enqueue(i, row);
            else edit(staged, i, columns, row);
        }
        flush(staged, pending);
        staged.applied = staged.reached;
    }

    private void enqueue(int source, int target) {
        contiguous = count == 0 || (contiguous && source == sources[0] + count && target == targets[0] + count);
        sources[count] = source;
        targets[count++] = target;
    }

    private void flush(Staged staged, @Nullable Columns columns) {
        if (count == 0 || columns == null) return;
        if (contiguous && count > 4) staged.values.move(sources[0], columns, targets[0], count);
        else staged.values.move(sources, columns, targets, count);
        columns.version = storage.version();
        count = 0;
    }

    /** A command that works on what the entity already holds. */
    private void edit(Staged staged, int source, Columns columns, int row) {
        ComponentType type = staged.type;
        int code = staged.codes[source];
        if (code == Op.ENABLE || code == Op.DISABLE) {
            type.offFlags(columns)[row] = (byte) (code == Op.ENABLE ? 0 : 1);
        } else if (!type.isPresent(columns, row)) {
            staged.values.move(source, columns, row, 1);
        } else if (code == Op.APPEND) {
            Elements added = requireNonNull(staged.values.elements(source));
            Elements elements = type.elementsFor(columns, row);
            added.columns.move(0, elements.columns, elements.extend(added.size()), added.size());
        } else {
            return;
        }
        columns.version = storage.version();
    }
}
