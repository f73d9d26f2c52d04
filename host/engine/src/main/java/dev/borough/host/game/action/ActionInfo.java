package dev.borough.host.game.action;

import dev.borough.api.action.PrefabChoice;
import dev.borough.api.action.Range;
import dev.borough.api.ecs.Entity;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An action that players can take, with all that a control for it needs. */
public record ActionInfo(String id, Gesture gesture, List<Input> inputs) {
    /** How a player points at the city for it. */
    public enum Gesture {
        NONE,
        POINT,
        RADIUS,
        OBJECT
    }

    /** What a field takes. */
    public enum Type {
        FLAG,
        WHOLE,
        NUMBER,
        TEXT,
        CHOICE,
        PREFAB,
        OBJECT
    }

    /**
     * One field.
     *
     * @param byDefault null for a prefab or an object, which must be given
     * @param range null if any number will do
     * @param choices an enum's constants
     * @param tag one that a prefab must have, or empty
     */
    public record Input(
            String name,
            Type type,
            @Nullable Object byDefault,
            @Nullable Bounds range,
            List<String> choices,
            String tag) {}

    /** Both ends are allowed. */
    public record Bounds(double min, double max) {
        boolean hold(Number value) {
            return value instanceof Float narrow
                    ? (float) min <= narrow && narrow <= (float) max
                    : min <= value.doubleValue() && value.doubleValue() <= max;
        }
    }

    static ActionInfo of(Class<?> action, ComponentType type) {
        List<Input> inputs = new ArrayList<>();
        for (java.lang.reflect.Field declared : action.getFields()) {
            int column = type.schema.indexOf(declared.getName());
            if (column < 0) continue;
            Field field = type.schema.fields().get(column);
            inputs.add(input(declared, field, field.get(type.defaults.arrays[column], 0)));
        }
        Predicate<String> has =
                name -> inputs.stream().anyMatch(input -> input.name.equals(name) && input.type == Type.NUMBER);
        Gesture gesture = has.test("x") && has.test("z")
                ? has.test("radius") ? Gesture.RADIUS : Gesture.POINT
                : inputs.stream().anyMatch(input -> input.type == Type.OBJECT) ? Gesture.OBJECT : Gesture.NONE;
        return new ActionInfo(type.id(), gesture, List.copyOf(inputs));
    }

    private static Input input(java.lang.reflect.Field declared, Field field, @Nullable Object byDefault) {
        Range range = declared.getAnnotation(Range.class);
        PrefabChoice prefab = declared.getAnnotation(PrefabChoice.class);
        Bounds bounds = range == null ? null : new Bounds(range.min(), range.max());
        if (bounds != null && !(byDefault instanceof Number number && bounds.hold(number)))
            throw new IllegalArgumentException(
                    "the default of the action's field " + field.name() + " is not a number in its @Range");
        Type type = switch (field.kind()) {
            case BOOLEAN -> Type.FLAG;
            case BYTE, SHORT, INT, LONG -> Type.WHOLE;
            case FLOAT, DOUBLE -> Type.NUMBER;
            case ENUM -> Type.CHOICE;
            case ENTITY -> prefab == null ? Type.OBJECT : Type.PREFAB;
            default -> Type.TEXT;
        };
        return new Input(
                field.name(),
                type,
                byDefault instanceof Entity ? null : byDefault,
                bounds,
                field.constants(),
                prefab == null ? "" : prefab.value());
    }
}
