package dev.borough.host.game;

import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Text;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A number by which a viewer can colour the city.
 *
 * @param component its id
 * @param ramp colours as {@code 0xrrggbb}, at even steps from the least value to the greatest
 */
public record Overlay(
        String id, String component, String field, boolean isGrid, double min, double max, List<Integer> ramp) {
    private static final int MOST_COLORS = 16;

    static Overlay of(String mod, String name, ComponentType type, String field, double min, double max, int[] ramp) {
        if (!Ids.isName(name))
            throw new IllegalArgumentException("an overlay cannot be named " + Text.quote(name) + ": " + Ids.NAME_RULE);
        int column = type.schema.indexOf(field);
        if (column < 0
                || !(type.schema.fields().get(column).get(type.fieldDefaults.arrays[column], 0) instanceof Number)
                || (type.isBuffer && !type.isGrid()))
            throw new IllegalArgumentException("an overlay needs a number of a component or a grid, but " + type
                    + " has none named " + Text.quote(field));
        if (!(min < max && Double.isFinite(max - min)) || ramp.length < 2 || ramp.length > MOST_COLORS)
            throw new IllegalArgumentException(
                    "an overlay needs a min below its max, and from 2 to " + MOST_COLORS + " colours");
        return new Overlay(
                Ids.qualify(mod, name),
                type.id(),
                field,
                type.isGrid(),
                min,
                max,
                IntStream.of(ramp).map(color -> color & 0xffffff).boxed().toList());
    }

    /** Where a value lies on the ramp, from 0 to 1. */
    public float share(double value) {
        return (float) Math.max(0, Math.min(1, (value - min) / (max - min)));
    }
}
