package dev.borough.host.ecs.command;

import static java.lang.invoke.MethodHandles.collectArguments;
import static java.lang.invoke.MethodHandles.dropArguments;
import static java.lang.invoke.MethodHandles.filterArguments;
import static java.lang.invoke.MethodHandles.foldArguments;
import static java.lang.invoke.MethodHandles.guardWithTest;
import static java.lang.invoke.MethodHandles.insertArguments;

import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Entity;
import dev.borough.host.ecs.type.Binding;
import dev.borough.host.link.CommandSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * The code of a busy {@link CommandSite}: the steps of {@link Commands}, with the classes and bindings as constants.
 * Each step that is given a value or an entity is tiny, with all that it calls, so that it is always inlined and they do not escape.
 */
@SuppressWarnings({"UnusedMethod", "UnusedVariable"
}) // They are reached through handles, whose parameters must line up.
final class Shortcut {
    private Shortcut() {}

    /** For {@code (buffer, entity, value)}. */
    static MethodHandle add(MethodHandle general, Operand operand) {
        if (!operand.isPlain || operand.staged == null) return general;
        MethodHandle addRow = filterArguments(step("addRow", operand.javaClass), 1, step("handleOf"));
        MethodHandle record = collectArguments(step("fillRow", operand.binding), 0, addRow);
        return requiring(
                step("isOurs"), 0, requiring(step("hasClass", operand.javaClass), 2, record, general), general);
    }

    private static MethodHandle requiring(
            MethodHandle test, int argument, MethodHandle target, MethodHandle otherwise) {
        return guardWithTest(
                dropArguments(test, 0, target.type().parameterList().subList(0, argument)), target, otherwise);
    }

    private static boolean isOurs(CommandBuffer buffer) {
        return buffer instanceof Commands;
    }

    private static boolean hasClass(Class<?> type, Object value) {
        return value.getClass() == type;
    }

    private static boolean isClass(Class<?> type, Object component) {
        return component == type;
    }

    private static long handleOf(Entity entity) {
        return entity.handle();
    }

    private static Staged addRow(Class<?> type, CommandBuffer buffer, long target) {
        return ((Commands) buffer).addRow(target, type);
    }

    private static void fillRow(Binding<Object> binding, Staged staged, Object value) {
        binding.store(staged.values.arrays, staged.size - 1, value);
    }

    /** For {@code (buffer, component...)}. */
    static MethodHandle create(MethodHandle general, Recipe recipe, Object[] sample) {
        // Built from the end, each step taking (recipe, buffer, component...).
        List<Class<?>> components = Collections.nCopies(sample.length, Object.class);
        MethodHandle handle = dropArguments(step("commit"), 2, components);
        for (int i = sample.length - 1; i >= 0; i--) {
            Operand operand = recipe.operands[i];
            MethodHandle fill = operand.isPlain && !(sample[i] instanceof Class)
                    ? step("copy", operand.binding, i)
                    : step("write", i);
            if (operand.staged != null)
                handle = foldArguments(handle, dropArguments(fill, 2, components.subList(0, i)));
        }
        Object classes = Stream.of(sample).map(Operand::classOf).toArray();
        handle = foldArguments(handle, step("open", classes));
        for (int i = 0; i < sample.length; i++) {
            MethodHandle test = step(sample[i] instanceof Class ? "isClass" : "hasClass", Operand.classOf(sample[i]));
            handle = requiring(test, 1 + i, handle, general);
        }
        return requiring(step("isOurs"), 0, handle, general);
    }

    private static Recipe open(Object[] classes, CommandBuffer buffer) {
        return ((Commands) buffer).recipeAt(classes);
    }

    private static void copy(Binding<Object> binding, int i, Recipe recipe, CommandBuffer buffer, Object value) {
        binding.store(recipe.values[i].arrays, recipe.size, value);
    }

    private static void write(int i, Recipe recipe, CommandBuffer buffer, Object component) {
        recipe.operands[i].write(component, recipe.values[i], recipe.size, ((Commands) buffer).segments);
    }

    private static Entity commit(Recipe recipe, CommandBuffer buffer) {
        return new Entity(recipe.commit(1));
    }

    /** One of the methods above, with its first parameters bound. */
    private static MethodHandle step(String name, Object... constants) {
        try {
            return insertArguments(
                    MethodHandles.lookup()
                            .unreflect(Stream.of(Shortcut.class.getDeclaredMethods())
                                    .filter(method -> method.getName().equals(name))
                                    .findFirst()
                                    .orElseThrow()),
                    0,
                    constants);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
