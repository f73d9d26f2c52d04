package dev.borough.host.ecs.command;

import dev.borough.host.ecs.storage.Archetype;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Filter;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An add, remove or destroy for all that a query matches.
 *
 * @param type what is added or removed
 * @param value one row, for an add
 */
record QueryCommand(
        Filter filter,
        long since,
        int code,
        @Nullable ComponentType type,
        @Nullable Columns value) {
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Selection(Chunk chunk, int[] rows, int count) {}

    /** @return how many entities it applied to */
    int play(Storage storage, LongUnaryOperator resolve) {
        if (value != null) value.remap(0, 1, resolve);
        int affected = 0;
        // Selected first, so that no entity is met twice. A chunk that gains rows meanwhile is one that loses none.
        for (Selection selection : select()) {
            affected += selection.count;
            if (type == null) storage.destroy(selection.chunk, selection.rows, selection.count);
            else change(storage, type, selection);
        }
        return affected;
    }

    private List<Selection> select() {
        List<Selection> selections = new ArrayList<>();
        for (Filter.Match match : filter.matches()) {
            if (match.archetype.isReserved && !Playback.mayChangeReserved(filter.storage, code, type)) continue;
            for (int c = 0; c < match.archetype.chunkCount(); c++) {
                Chunk chunk = match.archetype.chunk(c);
                if (!filter.hasChanged(chunk, since)) continue;
                int[] rows = match.hasSwitches() ? new int[chunk.size()] : null;
                int count = filter.select(match, chunk, rows);
                if (count > 0) selections.add(new Selection(chunk, rows == null ? Storage.ALL_ROWS : rows, count));
            }
        }
        return selections;
    }

    private void change(Storage storage, ComponentType changed, Selection selection) {
        Chunk chunk = selection.chunk;
        if (value == null && changed.isDerived) {
            Columns columns = chunk.find(changed);
            for (int i = 0; columns != null && i < selection.count; i++)
                changed.offFlags(columns)[selection.rows[i]] = 1;
            if (columns != null) columns.version = storage.version();
            return;
        }
        Archetype to = storage.archetypes.change(chunk.archetype(), changed, value != null);
        if (to != chunk.archetype()) {
            storage.move(chunk, selection.rows, selection.count, to, (target, from, count) -> {
                if (value != null) value.fill(0, target.get(changed), from, count);
            });
        } else if (value != null && (code == Op.ADD || changed.isDerived)) {
            Columns columns = chunk.get(changed);
            columns.version = storage.version();
            for (int i = 0; i < selection.count; i++) {
                int row = selection.rows[i];
                if (code == Op.ADD || !changed.isPresent(columns, row)) value.fill(0, columns, row, 1);
            }
        }
    }
}
