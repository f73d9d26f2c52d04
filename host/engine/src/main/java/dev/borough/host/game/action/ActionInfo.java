package dev.borough.host.game.action;

import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** An action that players can take, with all that a control for it needs. */
public record ActionInfo(String id, Gesture gesture, List<Input> inputs) {
    /** How a player points at the city for it. */
    public enum Gesture {
        NONE,
        POINT,
        RADIUS,
        OBJECT
    }

    static ActionInfo of(Class<?> action, ComponentType type) {
        List<Input> inputs = new ArrayList<>();
        for (java.lang.reflect.Field declared : action.getFields()) {
            int column = type.schema.indexOf(declared.getName());
            if (column < 0) continue;
            Field field = type.schema.fields().get(column);
            inputs.add(Input.of(declared, field, field.get(type.defaults.arrays[column], 0)));
        }
        Predicate<String> has = name ->
                inputs.stream().anyMatch(input -> input.name().equals(name) && input.type() == Input.Type.NUMBER);
        Gesture gesture = has.test("x") && has.test("z")
                ? has.test("radius") ? Gesture.RADIUS : Gesture.POINT
                : inputs.stream().anyMatch(input -> input.type() == Input.Type.OBJECT) ? Gesture.OBJECT : Gesture.NONE;
        return new ActionInfo(type.id(), gesture, List.copyOf(inputs));
    }
}
