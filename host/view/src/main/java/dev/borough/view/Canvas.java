package dev.borough.view;

import dev.borough.api.placeholder.Node;
import dev.borough.view.figure.Colors;
import dev.borough.view.figure.Figure;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** Pixels that cover a part of the world, with +x to the right and +z up. The sun is at the top left. */
final class Canvas {
    private static final int LONGEST_SIDE = 1600;
    private static final int SHORTEST_SIDE = 256;
    private static final double MOST_PIXELS_A_METRE = 10;

    /** Paints one pixel of a disc. */
    interface Shader {
        /** The position is from -1 to 1 across the disc, rightwards and downwards. */
        int color(int under, float right, float down);
    }

    final BufferedImage image;
    final int width;
    final int height;
    final int[] pixels;

    /** Draws in metres. */
    final Graphics2D graphics;

    /** Pixels a metre. */
    final double scale;

    // The rows that it paints.
    final int firstRow;
    final int endRow;

    private final double left;
    private final double top;

    Canvas(Rectangle2D bounds) {
        scale = Math.min(MOST_PIXELS_A_METRE, LONGEST_SIDE / Math.max(bounds.getWidth(), bounds.getHeight()));
        width = (int) Math.max(SHORTEST_SIDE, Math.round(bounds.getWidth() * scale));
        height = (int) Math.max(SHORTEST_SIDE, Math.round(bounds.getHeight() * scale));
        left = bounds.getCenterX() - width / scale / 2;
        top = bounds.getCenterY() + height / scale / 2;
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        firstRow = 0;
        endRow = height;
        graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    /** One of several bands of the same pixels, each of which a thread of its own may paint. */
    Canvas(Canvas whole, int band, int bands) {
        image = whole.image;
        width = whole.width;
        height = whole.height;
        pixels = whole.pixels;
        scale = whole.scale;
        left = whole.left;
        top = whole.top;
        firstRow = height * band / bands;
        endRow = height * (band + 1) / bands;
        graphics = (Graphics2D) whole.graphics.create();
        graphics.clipRect(0, firstRow, width, endRow - firstRow);
        graphics.scale(scale, -scale);
        graphics.translate(-left, -top);
    }

    /** Whether a figure, with its edge and its shadow, could touch its rows. */
    boolean shows(Figure figure) {
        double least = figure.z();
        double most = figure.z();
        for (Node node : figure.nodes()) {
            least = Math.min(least, node.z);
            most = Math.max(most, node.z);
        }
        double reach = figure.width() + Math.abs(figure.depth()) + Math.abs(figure.height()) + 3;
        return least - reach < zAt(firstRow - 2) && most + reach > zAt(endRow + 2);
    }

    double xAt(int column) {
        return left + column / scale;
    }

    double zAt(int row) {
        return top - row / scale;
    }

    void fill(java.awt.Shape shape, int color) {
        graphics.setColor(new Color(color));
        graphics.fill(shape);
    }

    void stroke(java.awt.Shape shape, int color, float metres) {
        graphics.setColor(new Color(color));
        graphics.setStroke(new BasicStroke(metres, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(shape);
    }

    /** A city has far more trees than Java2D fills ovals in a second, and a shader can light them. */
    void disc(double x, double z, double metres, Shader shader) {
        float centreX = (float) ((x - left) * scale);
        float centreY = (float) ((top - z) * scale);
        float radius = (float) (metres * scale);
        float faintness = Math.min(1, 2 * radius);
        for (int row = Math.max(firstRow, (int) (centreY - radius - 0.5f));
                row < Math.min(endRow, centreY + radius + 0.5f);
                row++) {
            for (int column = Math.max(0, (int) (centreX - radius - 0.5f));
                    column < Math.min(width, centreX + radius + 0.5f);
                    column++) {
                float right = column + 0.5f - centreX;
                float down = row + 0.5f - centreY;
                float distance = (float) Math.sqrt(right * right + down * down);
                float cover = Math.min(1, radius + 0.5f - distance) * faintness;
                if (cover <= 0) continue;
                float reach = Math.max(radius, distance);
                int under = pixels[row * width + column];
                pixels[row * width + column] =
                        Colors.mix(under, shader.color(under, right / reach, down / reach), cover);
            }
        }
    }
}
