package dev.borough.view;

import dev.borough.api.base.Appearance;
import dev.borough.view.figure.Colors;
import dev.borough.view.figure.Figure;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** Paints what lies flat. */
final class Surfaces {
    private static final int MOST_FURROWS = 40;

    private Surfaces() {}

    static void paintCover(Canvas canvas, Figure figure) {
        paint(canvas, figure, figure.color(), 0);
        if (figure.isStrip()) return;
        Path2D outline = figure.path();
        canvas.stroke(
                outline,
                figure.accent(),
                Math.min(1.2f, (float) outline.getBounds2D().getWidth() / 40));
        if (figure.shape() == Appearance.Shape.FIELD) paintFurrows(canvas, figure, outline);
    }

    private static void paintFurrows(Canvas canvas, Figure figure, Path2D outline) {
        Rectangle2D own = figure.nodes().isEmpty()
                ? new Rectangle2D.Float(-figure.width() / 2, -figure.depth() / 2, figure.width(), figure.depth())
                : outline.getBounds2D();
        double spacing = Math.max(4, own.getWidth() / MOST_FURROWS);
        Path2D furrows = new Path2D.Float();
        for (int i = 1; i < Math.min(MOST_FURROWS, own.getWidth() / spacing); i++) {
            furrows.moveTo(own.getMinX() + i * spacing, own.getMinY() + 2);
            furrows.lineTo(own.getMinX() + i * spacing, own.getMaxY() - 2);
        }
        java.awt.Shape band = canvas.graphics.getClip();
        if (figure.nodes().isEmpty()) furrows.transform(figure.placement());
        else canvas.graphics.clip(outline);
        canvas.stroke(furrows, Colors.mix(figure.color(), figure.accent(), 0.5f), 1.2f);
        canvas.graphics.setClip(band);
    }

    /** All edges go under all surfaces, so that roads meet and rivers flow into lakes without a seam. */
    static void paintJoined(Canvas canvas, List<Figure> figures, float edge) {
        figures.forEach(figure -> paint(canvas, figure, figure.accent(), edge));
        figures.forEach(figure -> paint(canvas, figure, figure.color(), 0));
    }

    private static void paint(Canvas canvas, Figure figure, int color, float edge) {
        Path2D path = figure.path();
        if (!figure.isStrip()) canvas.fill(path, color);
        float breadth = 2 * edge + (figure.isStrip() ? figure.width() : 0);
        if (breadth > 0) canvas.stroke(path, color, breadth);
    }
}
