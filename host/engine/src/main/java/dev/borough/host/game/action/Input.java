package dev.borough.host.game.action;

import dev.borough.api.action.PrefabChoice;
import dev.borough.api.action.Range;
import dev.borough.api.ecs.Entity;
import dev.borough.host.ecs.type.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value that a player gives, to an action or as a setting, with all that a control for it needs.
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
        String tag) {
    /** What it takes. */
    public enum Type {
        FLAG,
        WHOLE,
        NUMBER,
        TEXT,
        CHOICE,
        PREFAB,
        OBJECT
    }

    /** Both ends are allowed, and are finite. */
    public record Bounds(double min, double max) {
        public Bounds {
            min = Math.max(min, -Double.MAX_VALUE);
            max = Math.min(max, Double.MAX_VALUE);
        }

        public boolean hold(Number value) {
            return value instanceof Float narrow
                    ? (float) min <= narrow && narrow <= (float) max
                    : min <= value.doubleValue() && value.doubleValue() <= max;
        }
    }

    static Input of(java.lang.reflect.Field declared, Field field, @Nullable Object byDefault) {
        Range range = declared.getAnnotation(Range.class);
        PrefabChoice prefab = declared.getAnnotation(PrefabChoice.class);
        Bounds bounds = range == null ? null : new Bounds(range.min(), range.max());
        if ((bounds != null && !(byDefault instanceof Number number && bounds.hold(number)))
                || (byDefault instanceof Number given && !Double.isFinite(given.doubleValue())))
            throw new IllegalArgumentException(
                    "the default of the action's field " + field.name() + " is not a finite number in its @Range");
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
