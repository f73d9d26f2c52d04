package dev.borough.host.ecs.access;

import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.type.Binding;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One component that a query's loops take. */
record Parameter(
        Binding<?> binding,
        boolean written,
        boolean optional,
        @Nullable Consumer<Object> validator) {
    /** Has the values that a loop wrote checked, if they are of the few types that ask for it. */
    void validate(Chunk chunk, int from, int to) {
        if (validator == null) return;
        Columns columns = chunk.find(type());
        for (int row = from; columns != null && row < to; row++) validator.accept(binding.get(columns, row));
    }

    ComponentType type() {
        return binding.type;
    }
}
