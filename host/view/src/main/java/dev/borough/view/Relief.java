package dev.borough.view;

import dev.borough.host.game.City;
import dev.borough.view.figure.Colors;
import java.util.stream.IntStream;

/** The land's colour by height, and the light on its slopes. The ground is sampled every few pixels. */
final class Relief {
    private static final int STEP = 3;
    private static final float METRES_A_BAND = 200;

    /** From meadow, through upland pasture and scree, to bare rock. */
    private static final int[] BANDS = {0xa9c27c, 0x9db273, 0xa3aa7c, 0xb3b0a0, 0xcfcfcb, 0xe4e6e8};

    private final int columns;
    private final float[] heights;
    private final float[] lights;

    Relief(Canvas canvas, City city) {
        columns = canvas.width / STEP + 3;
        int rows = canvas.height / STEP + 3;
        heights = new float[columns * rows];
        lights = new float[heights.length];
        IntStream.range(0, heights.length)
                .parallel()
                .forEach(i ->
                        heights[i] = city.groundAt(canvas.xAt(i % columns * STEP), canvas.zAt(i / columns * STEP)));
        double metres = canvas.xAt(STEP) - canvas.xAt(0);
        for (int i = 0; i + columns < heights.length; i++) {
            double towardsSun = (heights[i + 1] + heights[i + columns] - 2 * heights[i]) / metres;
            lights[i] = (float) (1 + 0.3 * towardsSun / (2 + Math.abs(towardsSun)));
        }
    }

    void paintLand(Canvas canvas) {
        paint(canvas, heights, (under, height) -> {
            float band = Math.max(0, Math.min(BANDS.length - 1.001f, height / METRES_A_BAND));
            return Colors.mix(BANDS[(int) band], BANDS[(int) band + 1], band - (int) band);
        });
    }

    void paintLight(Canvas canvas) {
        paint(canvas, lights, Colors::lit);
    }

    private interface Brush {
        int color(int under, float sample);
    }

    private void paint(Canvas canvas, float[] samples, Brush brush) {
        for (int row = canvas.firstRow; row < canvas.endRow; row++) {
            float down = (float) (row % STEP) / STEP;
            for (int column = 0; column < canvas.width; column++) {
                int i = row / STEP * columns + column / STEP;
                float right = (float) (column % STEP) / STEP;
                float upper = samples[i] + (samples[i + 1] - samples[i]) * right;
                float lower = samples[i + columns] + (samples[i + columns + 1] - samples[i + columns]) * right;
                int pixel = row * canvas.width + column;
                canvas.pixels[pixel] = brush.color(canvas.pixels[pixel], upper + (lower - upper) * down);
            }
        }
    }
}
