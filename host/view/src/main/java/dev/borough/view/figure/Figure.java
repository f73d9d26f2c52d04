package dev.borough.view.figure;

import dev.borough.api.base.Appearance;
import dev.borough.api.placeholder.Node;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One object as it is to be drawn, in metres. Colours are {@code 0xrrggbb}.
 *
 * @param handle its entity's
 * @param seed varies it
 * @param nodes its outline, or the centre line of a strip of its width; empty for an object that is only at a point
 */
public record Figure(
        long handle,
        Appearance.Shape shape,
        int traits,
        int seed,
        float x,
        float y,
        float z,
        float yaw,
        float width,
        float depth,
        float height,
        int color,
        int accent,
        List<Node> nodes) {
    // The traits, which the page's figures.js has too.
    public static final int TREE = 1;
    public static final int SEASONAL = 2;
    public static final int BUILDING = 4;
    public static final int PAWN = 8;
    public static final int STRIP = 16;
    public static final int WALKER = 32;

    /** Low before high, and otherwise by place, so that equal cities give equal pictures. */
    public static final Comparator<Figure> ORDER = (a, b) -> {
        if (a.height != b.height) return Float.compare(a.height, b.height);
        if (a.x != b.x) return Float.compare(a.x, b.x);
        return a.z != b.z ? Float.compare(a.z, b.z) : Integer.compare(a.color, b.color);
    };

    boolean isFinite() {
        return Float.isFinite(x + y + z + yaw + width + depth + height)
                && width > 0
                && (nodes.isEmpty() || nodes.stream().allMatch(node -> Float.isFinite(node.x + node.z)));
    }

    public boolean isStrip() {
        return (traits & STRIP) != 0;
    }

    /** Whether it is drawn as a disc from above. */
    public boolean isRound() {
        return nodes.isEmpty() && (shape == Appearance.Shape.ROUND || shape == Appearance.Shape.CONE);
    }

    /** Wider, and in one colour that no season changes if that is given. */
    public Figure changed(float wider, @Nullable Integer plain) {
        return new Figure(
                handle,
                shape,
                plain == null ? traits : traits & ~SEASONAL,
                seed,
                x,
                y,
                z,
                yaw,
                width * wider,
                depth * wider,
                height,
                plain == null ? color : plain,
                plain == null ? accent : plain,
                nodes);
    }

    /** From its own axes to the world's x and z. */
    public AffineTransform placement() {
        AffineTransform placement = AffineTransform.getTranslateInstance(x, z);
        placement.rotate(-Math.toRadians(yaw));
        return placement;
    }

    /** Its outline, its centre line, or its rectangle. */
    public Path2D path() {
        if (nodes.isEmpty())
            return new Path2D.Float(new Rectangle2D.Float(-width / 2, -depth / 2, width, depth), placement());
        Path2D path = new Path2D.Float(Path2D.WIND_EVEN_ODD);
        path.moveTo(nodes.get(0).x, nodes.get(0).z);
        nodes.forEach(node -> path.lineTo(node.x, node.z));
        if (!isStrip()) path.closePath();
        return path;
    }
}
