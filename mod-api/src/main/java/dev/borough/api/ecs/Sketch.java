package dev.borough.api.ecs;

/**
 * Lines and labels for debugging, which the viewer shows until the system's next update. They cost nothing while nobody looks, and past 10,000 in
 * one update they are dropped. Colours are {@code 0xrrggbb}.
 */
public interface Sketch {
    void line(float x, float y, float z, float toX, float toY, float toZ, int color);

    /** The text is cut after 100 characters. */
    void label(float x, float y, float z, String text);
}
