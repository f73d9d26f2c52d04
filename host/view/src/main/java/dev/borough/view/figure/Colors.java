package dev.borough.view.figure;

import dev.borough.api.base.Appearance;
import org.jspecify.annotations.Nullable;

/** Arithmetic on colours as {@code 0xrrggbb}. */
public final class Colors {
    /** Stands in for a colour that cannot be read. */
    private static final int GREY = 0x9a9a9a;

    private Colors() {}

    public static int parse(@Nullable String text) {
        return text != null && Appearance.isColor(text) ? Integer.parseInt(text.substring(1), 16) : GREY;
    }

    public static int lit(int color, float light) {
        return channel(color, 16, light) | channel(color, 8, light) | channel(color, 0, light);
    }

    private static int channel(int color, int shift, float light) {
        return Math.min(255, (int) ((color >> shift & 255) * light)) << shift;
    }

    /** The share of the second is cut to between 0 and 1. */
    public static int mix(int first, int second, float share) {
        int of256 = Math.max(0, Math.min(256, (int) (share * 256)));
        int redAndBlue = (first & 0xff00ff) * (256 - of256) + (second & 0xff00ff) * of256;
        int green = (first & 0xff00) * (256 - of256) + (second & 0xff00) * of256;
        return (redAndBlue >>> 8 & 0xff00ff) | (green >>> 8 & 0xff00);
    }
}
