package dev.borough.host.scene.codec;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A block's content, being written or read. Numbers are little-endian, and strings UTF-16, so that any comes back as it was. */
public final class Wire {
    private ByteBuffer bytes;
    private @Nullable Planes planes;
    private @Nullable Wire noise;

    /** For writing, it grows as needed. */
    public Wire(byte[] content) {
        bytes = ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** With its noise, which is part of another array. */
    Wire(byte[] content, byte[] block, int offset, int length) {
        this(content);
        noise = new Wire(block);
        noise.bytes.limit(offset + length).position(offset);
    }

    /** The part of the block that is not compressed. */
    Wire noise() {
        if (noise == null) noise = new Wire(new byte[Math.min(2 * bytes.capacity(), 1 << 20)]);
        return noise;
    }

    public static void require(boolean isSound) {
        if (!isSound) throw new IllegalArgumentException("the data is damaged");
    }

    public byte[] array() {
        return bytes.array();
    }

    int length() {
        return bytes.position();
    }

    Wire clear() {
        bytes.clear();
        return this;
    }

    /** Returns where it was. */
    int skip(int count) {
        return bytes.position(length() + count).position() - count;
    }

    ByteBuffer room(long more) {
        if (more <= bytes.remaining()) return bytes;
        int capacity = Math.toIntExact(Math.max(length() + more, Math.min(2L * bytes.capacity(), 1 << 30)));
        bytes = ByteBuffer.wrap(Arrays.copyOf(array(), capacity))
                .order(ByteOrder.LITTLE_ENDIAN)
                .position(length());
        return bytes;
    }

    public void putInt(int value) {
        room(Integer.BYTES).putInt(value);
    }

    public void putLong(long value) {
        room(Long.BYTES).putLong(value);
    }

    /** A number from 0 up to a limit. */
    public int getInt(long most) {
        int value = bytes.getInt();
        require(value >= 0 && value <= most);
        return value;
    }

    /** A number of things, each of which takes at least a byte of what is left. */
    public int getCount() {
        return getInt(bytes.remaining() - Integer.BYTES);
    }

    public long getLong() {
        return bytes.getLong();
    }

    int remaining() {
        return bytes.remaining();
    }

    /** A list of ints, each as its difference from the last, so that a sequence packs to nothing. */
    public void putSteps(int[] values) {
        if (values.length == 0) return;
        putInt(values[0]);
        int[] steps = new int[values.length - 1];
        for (int i = 0; i < steps.length; i++) steps[i] = values[i + 1] - values[i];
        putShortened(steps, steps.length);
    }

    public int[] getSteps(int[] values) {
        if (values.length == 0) return values;
        int value = bytes.getInt();
        getShortened(values, values.length - 1);
        for (int i = 0; i < values.length; i++) {
            int step = values[i];
            values[i] = value;
            value += step;
        }
        return values;
    }

    /** As {@link #put}, in {@link Planes}. */
    void putShortened(Object column, int count) {
        if (count > 0) planes().put(this, column, count);
    }

    void getShortened(Object column, int count) {
        if (count > 0) planes().get(this, column, count);
    }

    private Planes planes() {
        if (planes == null) planes = new Planes();
        return planes;
    }

    public void put(Object column, int count) {
        int size = Math.multiplyExact(widthOf(column), count);
        room(size);
        if (column instanceof float[] values) bytes.asFloatBuffer().put(values, 0, count);
        else if (column instanceof int[] values) bytes.asIntBuffer().put(values, 0, count);
        else if (column instanceof long[] values) bytes.asLongBuffer().put(values, 0, count);
        else if (column instanceof double[] values) bytes.asDoubleBuffer().put(values, 0, count);
        else if (column instanceof short[] values) bytes.asShortBuffer().put(values, 0, count);
        else if (column instanceof byte[] values) bytes.put(length(), values, 0, count);
        else for (int i = 0; i < count; i++) putText((String) ((Object[]) column)[i]);
        bytes.position(length() + size);
    }

    public void get(Object column, int count) {
        if (column instanceof float[] values) bytes.asFloatBuffer().get(values, 0, count);
        else if (column instanceof int[] values) bytes.asIntBuffer().get(values, 0, count);
        else if (column instanceof long[] values) bytes.asLongBuffer().get(values, 0, count);
        else if (column instanceof double[] values) bytes.asDoubleBuffer().get(values, 0, count);
        else if (column instanceof short[] values) bytes.asShortBuffer().get(values, 0, count);
        else if (column instanceof byte[] values) bytes.get(length(), values, 0, count);
        else for (int i = 0; i < count; i++) ((Object[]) column)[i] = getText();
        bytes.position(length() + widthOf(column) * count);
    }

    private void putText(@Nullable String text) {
        putInt(text == null ? 0 : text.length() + 1);
        for (int i = 0; text != null && i < text.length(); i++)
            room(Character.BYTES).putChar(text.charAt(i));
    }

    private @Nullable String getText() {
        int length = getInt(bytes.remaining() / Character.BYTES) - 1;
        if (length < 0) return null;
        char[] text = new char[length];
        for (int i = 0; i < length; i++) text[i] = bytes.getChar();
        return new String(text);
    }

    /** 0 for strings. */
    static int widthOf(Object column) {
        if (column instanceof float[] || column instanceof int[]) return 4;
        if (column instanceof long[] || column instanceof double[]) return 8;
        return column instanceof byte[] ? 1 : column instanceof short[] ? 2 : 0;
    }
}
