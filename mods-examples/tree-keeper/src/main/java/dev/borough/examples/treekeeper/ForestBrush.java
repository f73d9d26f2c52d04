package dev.borough.examples.treekeeper;

import dev.borough.api.action.Range;
import dev.borough.api.ecs.Component;

/** An action: plants a circle of trees. The fields after the radius are its settings. */
@Component("forest_brush")
public final class ForestBrush {
    public float x;
    public float z;

    @Range(min = 5, max = 100)
    public float radius = 30;

    @Range(min = 10, max = 400)
    public int treesPerHectare = 150;

    public Kind kind = Kind.MIXED;
    public boolean kept;

    /** What it plants. */
    public enum Kind {
        MIXED("base:forest_tree"),
        CONIFER("conifer"),
        BROADLEAF("broadleaf");

        final String placeholder;

        Kind(String placeholder) {
            this.placeholder = placeholder;
        }
    }
}
