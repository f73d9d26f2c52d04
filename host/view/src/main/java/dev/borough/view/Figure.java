package dev.borough.view;

import dev.borough.api.base.Appearance;
import dev.borough.api.base.Look;
import dev.borough.api.base.Tree;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Rng;
import dev.borough.api.ecs.World;
import dev.borough.api.placeholder.Node;
import dev.borough.api.placeholder.Origin;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.api.placeholder.Strip;
import dev.borough.api.placeholder.Transform;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One object as it is to be drawn, in metres. Colours are {@code 0xrrggbb}.
 *
 * @param nodes its outline, or the centre line of a strip of its width; empty for an object that is only at a point
 */
record Figure(
        Appearance.Shape shape,
        float x,
        float z,
        float yaw,
        float width,
        float depth,
        float height,
        int color,
        int accent,
        List<Node> nodes,
        boolean isStrip) {
    /** Low before high, and otherwise by place, so that equal cities give equal pictures. */
    private static final Comparator<Figure> ORDER = Comparator.comparingDouble(Figure::height)
            .thenComparingDouble(Figure::x)
            .thenComparingDouble(Figure::z)
            .thenComparingInt(Figure::color);

    private record Style(Appearance appearance, int color, int accent) {}

    /** All that is visible, in the order of painting. */
    static List<Figure> of(World world) {
        Map<Entity, Style> styles = new HashMap<>();
        List<Figure> figures = new ArrayList<>();
        world.query()
                .read(PrefabRef.class)
                .optional(Transform.class)
                .optional(Origin.class)
                .optional(Look.class)
                .optional(Tree.class)
                .optional(Strip.class)
                .withAny(Transform.class, Node.class)
                .build()
                .forEach((entity, ref, transform, origin, look, tree, strip) -> {
                    Style style = world.has(entity, Appearance.class)
                            ? style(world, entity)
                            : styles.computeIfAbsent(ref.prefab, prefab -> style(world, prefab));
                    List<Node> nodes = world.has(entity, Node.class) ? world.buffer(entity, Node.class) : List.of();
                    if (style.appearance.shape == null
                            || style.appearance.shape == Appearance.Shape.NONE
                            || (look != null && look.hidden)) return;
                    if (transform == null && nodes.isEmpty()) return;
                    Transform at = transform != null ? transform : Transform.at(nodes.get(0).x, 0, nodes.get(0).z);
                    Figure figure = figure(
                            style,
                            at,
                            origin == null ? 0 : origin.randomSeed,
                            look == null ? new Look() : look,
                            tree,
                            strip,
                            nodes);
                    if (figure.isFinite()) figures.add(figure);
                });
        figures.sort(ORDER);
        return figures;
    }

    private static Style style(World world, Entity holder) {
        Appearance appearance =
                world.has(holder, Appearance.class) ? world.get(holder, Appearance.class) : new Appearance();
        return new Style(appearance, Colors.parse(appearance.color), Colors.parse(appearance.accent));
    }

    private static Figure figure(
            Style style,
            Transform at,
            int seed,
            Look look,
            @Nullable Tree tree,
            @Nullable Strip strip,
            List<Node> nodes) {
        Appearance appearance = style.appearance;
        Rng random = new Rng(seed);
        boolean isNatural = appearance.shape == Appearance.Shape.ROUND || appearance.shape == Appearance.Shape.CONE;
        float scale =
                look.scale * (tree == null ? 1 : tree.growth) * (isNatural ? 0.8f + 0.4f * random.nextFloat() : 1);
        float light = nodes.isEmpty() ? 1 + (isNatural ? 0.24f : 0.1f) * (random.nextFloat() - 0.5f) : 1;
        return new Figure(
                appearance.shape,
                at.x,
                at.z,
                at.yaw,
                strip == null ? appearance.width * scale : strip.width,
                appearance.depth * scale,
                appearance.height * scale,
                Colors.mix(Colors.lit(style.color, light), look.tint, look.tintAmount),
                style.accent,
                nodes,
                strip != null);
    }

    private boolean isFinite() {
        return Float.isFinite(x + z + yaw + width + depth + height)
                && width > 0
                && nodes.stream().allMatch(node -> Float.isFinite(node.x + node.z));
    }

    /** Whether it is drawn as a disc. */
    boolean isRound() {
        return nodes.isEmpty() && (shape == Appearance.Shape.ROUND || shape == Appearance.Shape.CONE);
    }

    /** From its own axes to the world's x and z. */
    AffineTransform placement() {
        AffineTransform placement = AffineTransform.getTranslateInstance(x, z);
        placement.rotate(-Math.toRadians(yaw));
        return placement;
    }

    /** Its outline, its centre line, or its rectangle. */
    Path2D path() {
        if (nodes.isEmpty())
            return new Path2D.Float(new Rectangle2D.Float(-width / 2, -depth / 2, width, depth), placement());
        Path2D path = new Path2D.Float(Path2D.WIND_EVEN_ODD);
        path.moveTo(nodes.get(0).x, nodes.get(0).z);
        nodes.forEach(node -> path.lineTo(node.x, node.z));
        if (!isStrip) path.closePath();
        return path;
    }
}
