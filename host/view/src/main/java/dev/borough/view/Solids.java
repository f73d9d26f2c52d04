package dev.borough.view;

import dev.borough.api.base.Appearance;
import dev.borough.view.figure.Colors;
import dev.borough.view.figure.Figure;
import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;

/** Paints what stands up, and its shadow. */
final class Solids {
    private static final int SHADE = 0x16302e;
    private static final Color CAST = new Color(0x50000000 | SHADE, true);

    /** How far a shadow falls along each axis, for each metre of height. */
    private static final float SLANT = 0.28f;

    /** A shadow is its outline, swept a pixel at a time, in at most this many steps. */
    private static final int MOST_STEPS = 24;

    private Solids() {}

    static void paintShadow(Canvas canvas, Figure figure) {
        float reach = figure.height() * SLANT;
        if (figure.isRound()) {
            canvas.disc(
                    figure.x() + reach / 2,
                    figure.z() - reach / 2,
                    figure.width() * 0.55,
                    (under, right, down) -> Colors.mix(under, SHADE, 0.3f));
            return;
        }
        Path2D outline = figure.path();
        Path2D sweep = new Path2D.Float();
        int steps = Math.min(MOST_STEPS, 1 + (int) (reach * canvas.scale));
        for (int step = 1; step <= steps; step++) {
            float shift = reach * step / steps;
            sweep.append(outline.getPathIterator(AffineTransform.getTranslateInstance(shift, -shift)), false);
        }
        canvas.graphics.setColor(CAST);
        canvas.graphics.fill(sweep);
    }

    static void paint(Canvas canvas, Figure figure) {
        if (figure.isRound()) {
            paintRound(canvas, figure);
            return;
        }
        Path2D outline = figure.path();
        canvas.fill(outline, figure.color());
        if (figure.shape() == Appearance.Shape.BOX || !figure.nodes().isEmpty()) {
            if (figure.width() > 4) canvas.stroke(outline, figure.accent(), 0.7f);
            return;
        }
        float side = figure.width() / 2;
        float end = figure.depth() / 2;
        float inset = figure.shape() == Appearance.Shape.HIP ? Math.min(side, end) : 0;
        float ridge = figure.shape() == Appearance.Shape.HIP ? end - inset : 0;
        paintSlope(canvas, figure, 0, -side, end, side, end, side - inset, ridge, inset - side, ridge);
        paintSlope(canvas, figure, 180, -side, -end, side, -end, side - inset, -ridge, inset - side, -ridge);
        if (inset == 0) return;
        paintSlope(canvas, figure, 90, side, -end, side, end, side - inset, ridge, side - inset, -ridge);
        paintSlope(canvas, figure, 270, -side, -end, -side, end, inset - side, ridge, inset - side, -ridge);
    }

    /** @param facing the slope's yaw, and its corners, in the figure's own axes */
    private static void paintSlope(Canvas canvas, Figure figure, float facing, float... corners) {
        Path2D slope = new Path2D.Float();
        slope.moveTo(corners[0], corners[1]);
        for (int i = 2; i < corners.length; i += 2) slope.lineTo(corners[i], corners[i + 1]);
        slope.transform(figure.placement());
        canvas.fill(
                slope,
                Colors.lit(
                        figure.color(), 0.98f + 0.2f * (float) Math.cos(Math.toRadians(figure.yaw() + facing + 45))));
    }

    private static void paintRound(Canvas canvas, Figure figure) {
        int color = figure.color();
        boolean isCone = figure.shape() == Appearance.Shape.CONE;
        canvas.disc(figure.x(), figure.z(), figure.width() / 2, (under, right, down) -> {
            float outwards = right * right + down * down;
            float towardsSun = -(right + down) / (isCone ? (float) Math.sqrt(outwards) + 0.2f : 1);
            return Colors.lit(color, 1.08f + 0.17f * towardsSun - 0.2f * outwards);
        });
    }
}
