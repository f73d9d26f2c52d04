package dev.borough.host.ecs.command;

import dev.borough.host.ecs.type.Binding;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Registry;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A component class as one recording uses it, with all that would otherwise be looked up for each command. */
final class Operand {
    final Class<?> javaClass;
    final ComponentType type;
    final Binding<Object> binding;

    /** Null for a plain tag, which has no values. */
    final @Nullable Staged staged;

    private final @Nullable Consumer<Object> validator;

    /** Whether a value of it needs no check, and fills a whole row. */
    final boolean isPlain;

    @SuppressWarnings("unchecked") // It is only ever given values of this very class.
    Operand(Class<?> javaClass, Registry registry, Function<ComponentType, @Nullable Staged> staging) {
        this.javaClass = javaClass;
        binding = (Binding<Object>) registry.binding(javaClass);
        type = binding.type;
        if (type.isGrid()) throw new IllegalArgumentException(type + " is a grid, which only writeGrid can change");
        staged = staging.apply(type);
        validator = registry.validator(type);
        isPlain = validator == null && !type.isBuffer && !type.hasReferences && !binding.isPartial;
    }

    static Class<?> classOf(Object component) {
        return component instanceof Class<?> type ? type : component.getClass();
    }

    boolean takes(Object component) {
        return component.getClass() == javaClass || component == javaClass;
    }

    /** Copies a value, or for a class its defaults, into a row. Fails if the value may not be recorded. */
    void write(Object component, Columns values, int row, Segments segments) {
        if (isPlain && component != javaClass) binding.store(values.arrays, row, component);
        else writeChecked(component, values, row, segments);
    }

    private void writeChecked(Object component, Columns values, int row, Segments segments) {
        if (component instanceof Class) type.defaults.fill(0, values, row, 1);
        else if (type.isBuffer)
            throw new IllegalArgumentException(type + " is a buffer: add its class, or append an element");
        else writeFields(component, values, row, segments);
    }

    /** Fills a row of the component's fields, which for a buffer is one element. */
    void writeFields(Object value, Columns fields, int row, Segments segments) {
        if (validator != null) validator.accept(value);
        binding.initialise(fields, row, value);
        if (type.hasReferences) fields.remap(row, row + 1, handle -> segments.check(handle, type));
    }
}
