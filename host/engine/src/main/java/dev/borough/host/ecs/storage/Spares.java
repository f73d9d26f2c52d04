package dev.borough.host.ecs.storage;

import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Kind;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Full-size columns of retired chunks, for the next chunk to use. They are held weakly, so they cost no memory beyond
 * the next garbage collection. What they hold is stale, as is every row past a chunk's size.
 */
final class Spares {
    private final Map<List<Kind>, Deque<WeakReference<Columns>>> byLayout = new HashMap<>();

    Columns take(ComponentType type, int capacity) {
        Deque<WeakReference<Columns>> spares = capacity == Chunk.ROWS ? byLayout.get(type.layout()) : null;
        while (spares != null && !spares.isEmpty()) {
            Columns columns = spares.pop().get();
            if (columns != null) return columns;
        }
        return type.newColumns(capacity);
    }

    void give(ComponentType type, Columns columns) {
        if (columns.capacity() < Chunk.ROWS) return;
        columns.release(0, Chunk.ROWS);
        Deque<WeakReference<Columns>> spares = byLayout.computeIfAbsent(type.layout(), key -> new ArrayDeque<>());
        while (!spares.isEmpty() && spares.getLast().refersTo(null)) spares.removeLast();
        spares.push(new WeakReference<>(columns));
    }
}
