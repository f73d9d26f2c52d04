package dev.borough.host.ecs.access;

import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.type.Binding;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Layout;
import dev.borough.host.ecs.type.Registry;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One component that a query's loops take.
 *
 * @param validator checks a row that a loop wrote, for the few types that ask for it
 */
record Parameter(
        Layout layout,
        boolean written,
        boolean optional,
        @Nullable ObjIntConsumer<Columns> validator) {
    static Parameter of(Registry registry, Class<?> component, boolean written, boolean optional) {
        Layout layout = registry.layout(component);
        Consumer<Object> check = written ? registry.validator(layout.type) : null;
        if (check == null) return new Parameter(layout, written, optional, null);
        Binding<?> binding = registry.binding(component);
        return new Parameter(layout, true, optional, (columns, row) -> check.accept(binding.get(columns, row)));
    }

    void validate(Chunk chunk, int from, int to) {
        if (validator == null) return;
        Columns columns = chunk.find(type());
        for (int row = from; columns != null && row < to; row++) validator.accept(columns, row);
    }

    ComponentType type() {
        return layout.type;
    }
}
