package dev.borough.view;

import static java.util.stream.Collectors.groupingBy;

import dev.borough.api.base.Appearance;
import dev.borough.host.game.City;
import dev.borough.view.figure.Figure;
import dev.borough.view.figure.Figures;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A top-down map of a whole city. */
public final class Picture {
    /** In metres: objects that a mod has sent further off than any map reaches do not widen the view. */
    private static final Rectangle2D WORLD = new Rectangle2D.Double(-110_000, -110_000, 220_000, 220_000);

    /** The same on every machine, so that the picture is too. */
    private static final int BANDS = 4;

    private Picture() {}

    public static void writePng(City city, OutputStream out) throws IOException {
        try (MemoryCacheImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(draw(city), "png", stream);
        }
    }

    public static BufferedImage draw(City city) {
        List<Figure> figures = new ArrayList<>();
        Figures reader = new Figures(city.wholeWorld(), city.prefabs());
        reader.still(Figures.ALL, figures::add);
        reader.moving(Figures.ALL, figures::add);
        reader.outlined(figures::add);
        figures.removeIf(figure -> !WORLD.contains(figure.x(), figure.z()));
        Canvas whole = new Canvas(bounds(figures));
        Relief relief = new Relief(whole, city);
        IntStream.range(0, BANDS).mapToObj(band -> new Canvas(whole, band, BANDS)).toList().parallelStream()
                .forEach(band -> paint(band, relief, figures));
        return whole.image;
    }

    private static void paint(Canvas canvas, Relief relief, List<Figure> all) {
        Map<Layer, List<Figure>> layers =
                all.stream().filter(canvas::shows).sorted(Figure.ORDER).collect(groupingBy(Layer::of));
        Function<Layer, List<Figure>> in = layer -> layers.getOrDefault(layer, List.of());
        relief.paintLand(canvas);
        in.apply(Layer.COVER).forEach(figure -> Surfaces.paintCover(canvas, figure));
        Surfaces.paintJoined(canvas, in.apply(Layer.WATER), 2.5f);
        Surfaces.paintJoined(canvas, in.apply(Layer.ROAD), 1.5f);
        in.apply(Layer.SOLID).forEach(figure -> Solids.paintShadow(canvas, figure));
        in.apply(Layer.SOLID).forEach(figure -> Solids.paint(canvas, figure));
        relief.paintLight(canvas);
    }

    private enum Layer {
        COVER,
        WATER,
        ROAD,
        SOLID;

        static Layer of(Figure figure) {
            return switch (figure.shape()) {
                case GROUND, FIELD -> COVER;
                case WATER -> WATER;
                case ROAD -> ROAD;
                default ->
                    figure.nodes().isEmpty() || (figure.shape() == Appearance.Shape.BOX && !figure.isStrip())
                            ? SOLID
                            : COVER;
            };
        }
    }

    /** A small scene gets room for its objects' sizes. A large one runs to the picture's edge. */
    private static Rectangle2D bounds(List<Figure> figures) {
        Rectangle2D bounds = figures.isEmpty()
                ? new Rectangle2D.Double()
                : new Rectangle2D.Double(figures.get(0).x(), figures.get(0).z(), 0, 0);
        for (Figure figure : figures) {
            bounds.add(figure.x(), figure.z());
            figure.nodes().forEach(node -> bounds.add(node.x, node.z));
        }
        double margin = Math.max(0, 20 - Math.max(bounds.getWidth(), bounds.getHeight()) / 50);
        bounds.setRect(
                bounds.getX() - margin,
                bounds.getY() - margin,
                bounds.getWidth() + 2 * margin,
                bounds.getHeight() + 2 * margin);
        return bounds.createIntersection(WORLD);
    }
}
