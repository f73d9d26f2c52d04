package dev.borough.host.ecs.command;

import dev.borough.host.ecs.type.Binding;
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

    final @Nullable Consumer<Object> validator;

    @SuppressWarnings("unchecked") // It is only ever given values of this very class.
    Operand(Class<?> javaClass, Registry registry, Function<ComponentType, @Nullable Staged> staging) {
        this.javaClass = javaClass;
        binding = (Binding<Object>) registry.binding(javaClass);
        type = binding.type;
        staged = staging.apply(type);
        validator = registry.validator(type);
    }

    static Class<?> classOf(Object component) {
        return component instanceof Class<?> type ? type : component.getClass();
    }
}
