package dev.borough.api.base;

import dev.borough.api.ecs.Component;
import dev.borough.api.ghost.GhostField;

/** How a prefab's objects are drawn. Sizes are in metres; colours are {@code #rrggbb}. */
@Component(value = "base:appearance", prefabOnly = true)
public final class Appearance {
    @GhostField
    public Shape shape = Shape.BOX;

    /** Across the object: its x at a yaw of 0. */
    @GhostField(quantization = 100)
    public float width = 1;

    /** From back to front: its z at a yaw of 0. */
    @GhostField(quantization = 100)
    public float depth = 1;

    @GhostField(quantization = 100)
    public float height = 1;

    /** The colour seen from above: the crown, the roof, the surface. */
    @GhostField
    public String color = "#9a9a9a";

    /** The second colour: the trunk, the walls, the edge. */
    @GhostField
    public String accent = "#6b6b6b";

    /** Whether some text is a colour as these fields take it. */
    public static boolean isColor(String text) {
        return text.matches("#\\p{XDigit}{6}");
    }

    /** The solid that stands for an object. */
    public enum Shape {
        /** Not drawn. */
        NONE,
        /** A ball: a broadleaf crown, a bush, a rock. */
        ROUND,
        /** A conifer or a spire. */
        CONE,
        /** A block with a flat top. */
        BOX,
        /** A house whose ridge runs along its width. */
        GABLE,
        /** A house whose roof slopes to all four sides. */
        HIP,
        /** Ground cover: the object's area, or else a rectangle. */
        GROUND,
        /** Ground cover with furrows. */
        FIELD,
        WATER,
        ROAD
    }
}
