package dev.borough.host.ecs.type;

import java.util.Arrays;

/** The loops over one column, once for each type of array. */
public final class Rows {
    private Rows() {}

    public static void move(Object source, int[] from, Object target, int[] to, int count) {
        if (source instanceof float[] values) {
            float[] into = (float[]) target;
            for (int i = 0; i < count; i++) into[to[i]] = values[from[i]];
        } else if (source instanceof int[] values) {
            int[] into = (int[]) target;
            for (int i = 0; i < count; i++) into[to[i]] = values[from[i]];
        } else if (source instanceof long[] values) {
            long[] into = (long[]) target;
            for (int i = 0; i < count; i++) into[to[i]] = values[from[i]];
        } else if (source instanceof byte[] values) {
            byte[] into = (byte[]) target;
            for (int i = 0; i < count; i++) into[to[i]] = values[from[i]];
        } else if (source instanceof double[] values) {
            double[] into = (double[]) target;
            for (int i = 0; i < count; i++) into[to[i]] = values[from[i]];
        } else if (source instanceof short[] values) {
            short[] into = (short[]) target;
            for (int i = 0; i < count; i++) into[to[i]] = values[from[i]];
        } else {
            Object[] values = (Object[]) source;
            Object[] into = (Object[]) target;
            for (int i = 0; i < count; i++) into[to[i]] = values[from[i]];
        }
    }

    public static void fill(Object source, int row, Object target, int from, int to) {
        if (source instanceof float[] values) Arrays.fill((float[]) target, from, to, values[row]);
        else if (source instanceof int[] values) Arrays.fill((int[]) target, from, to, values[row]);
        else if (source instanceof long[] values) Arrays.fill((long[]) target, from, to, values[row]);
        else if (source instanceof byte[] values) Arrays.fill((byte[]) target, from, to, values[row]);
        else if (source instanceof double[] values) Arrays.fill((double[]) target, from, to, values[row]);
        else if (source instanceof short[] values) Arrays.fill((short[]) target, from, to, values[row]);
        else {
            Object value = ((Object[]) source)[row];
            for (int i = from; i < to; i++) {
                ((Object[]) target)[i] = value instanceof Elements elements ? elements.copy() : value;
            }
        }
    }
}
