package dev.borough.host.scene.codec;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Leaves out of a column the bytes that all its values share, which is most of a handle and all of a constant. What is
 * written is a mask of the places in a value that vary, the first value, and then each such place's byte of every value.
 * A second mask says which of those look random, and so are in the block's noise. Where all do, the values are there as they are.
 */
final class Planes {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private static final int SAMPLE = 48;

    private final Wire whole = new Wire(new byte[0]);

    void put(Wire out, Object column, int count) {
        int width = Wire.widthOf(column);
        if (width == 0) {
            out.put(column, count);
            return;
        }
        whole.clear().put(column, count);
        byte[] values = whole.array();
        int mask = varying(values, width, count);
        int noisy = count < SAMPLE ? 0 : noisy(values, width, mask);
        out.room(2).put((byte) mask).put((byte) noisy);
        if (noisy == (1 << width) - 1) {
            out.noise().put(column, count);
            return;
        }
        out.room(width).put(values, 0, width);
        for (int place = 0; place < width; place++) {
            if ((mask >> place & 1) == 0) continue;
            Wire to = (noisy >> place & 1) == 0 ? out : out.noise();
            byte[] plane = to.room(count).array();
            int start = to.skip(count);
            for (int i = 0; i < count; i++) plane[start + i] = values[place + i * width];
        }
    }

    /** Random bytes fall into about 34 of 64 classes. Compressing them would take most of a save's time, and gain nothing. */
    private static int noisy(byte[] values, int width, int mask) {
        int noisy = 0;
        for (int place = 0; place < width; place++) {
            long classes = 0;
            for (int i = 0; i < SAMPLE && (mask >> place & 1) != 0; i++) classes |= 1L << values[place + i * width];
            if (Long.bitCount(classes) > SAMPLE / 2) noisy |= 1 << place;
        }
        return noisy;
    }

    /** Compares each value with the next, eight bytes at a time. */
    private static int varying(byte[] values, int width, int count) {
        int length = width * (count - 1);
        long differences = 0;
        int at = 0;
        for (; at + Long.BYTES <= length; at += Long.BYTES)
            differences |= (long) LONGS.get(values, at) ^ (long) LONGS.get(values, at + width);
        for (; at < length; at++)
            differences |= (values[at] ^ values[at + width]) == 0 ? 0 : 1L << (Byte.SIZE * (at % Long.BYTES));
        int mask = 0;
        for (int place = 0; place < Long.BYTES; place++) {
            if ((byte) (differences >> (Byte.SIZE * place)) != 0) mask |= 1 << (place % width);
        }
        return mask;
    }

    void get(Wire in, Object column, int count) {
        int width = Wire.widthOf(column);
        if (width == 0) {
            in.get(column, count);
            return;
        }
        int mask = in.array()[in.skip(1)];
        int noisy = in.array()[in.skip(1)] & 0xFF;
        if (noisy == (1 << width) - 1) {
            in.noise().get(column, count);
            return;
        }
        int size = Math.multiplyExact(width, count);
        byte[] values = whole.clear().room(size).array();
        System.arraycopy(in.array(), in.skip(width), values, 0, width);
        for (int filled = width; filled < size; filled *= 2)
            System.arraycopy(values, 0, values, filled, Math.min(filled, size - filled));
        for (int place = 0; place < width; place++) {
            if ((mask >> place & 1) == 0) continue;
            Wire from = (noisy >> place & 1) == 0 ? in : in.noise();
            byte[] plane = from.array();
            int start = from.skip(count);
            for (int i = 0; i < count; i++) values[place + i * width] = plane[start + i];
        }
        whole.get(column, count);
    }
}
