package dev.borough.host.ecs.command;

import static java.util.Objects.requireNonNull;

import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.ColumnIndex;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Elements;

/** Copies staged values into storage, once their entities are in place. Rows bound for one chunk go together. */
final class Values {
    private final Storage storage;
    private final int[] sources = new int[Chunk.ROWS];
    private final int[] targets = new int[Chunk.ROWS];

    Values(Storage storage) {
        this.storage = storage;
    }

    void apply(Staged staged, Segments segments) {
        if (staged.applied == staged.reached) return;
        if (staged.type.hasReferences) staged.values.remap(staged.applied, staged.reached, segments.resolver);
        ColumnIndex index = storage.index(staged.type);
        for (int i = staged.applied; i < staged.reached; ) {
            int location = storage.slots.locate(segments.resolve(staged.targets[i]));
            Columns columns = index.at(location);
            if (columns == null) i++;
            else if (staged.codes[i] == Op.ADD) i += overwrite(staged, i, location, columns, segments);
            else edit(staged, i++, columns, Chunk.rowOf(location));
        }
        staged.applied = staged.reached;
    }

    /** Copies a value, and as many of the next as are for the same chunk. Returns how many. */
    private int overwrite(Staged staged, int first, int location, Columns columns, Segments segments) {
        int most = Math.min(staged.reached - first, Chunk.ROWS);
        int count = 0;
        for (; count < most && staged.codes[first + count] == Op.ADD; count++) {
            int next = storage.slots.locate(segments.resolve(staged.targets[first + count]));
            if (Chunk.chunkOf(next) != Chunk.chunkOf(location)) break;
            sources[count] = first + count;
            targets[count] = Chunk.rowOf(next);
        }
        staged.values.move(sources, columns, targets, count);
        columns.version = storage.version();
        return count;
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
