package dev.borough.host.scene.save;

import static java.util.Objects.requireNonNull;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.Objects;

/** One column as bytes: numbers little-endian, and strings as UTF-16, so that any string comes back as it was. */
final class Wire {
    private static final Map<Class<?>, Integer> WIDTHS =
            Map.of(byte.class, 1, short.class, 2, int.class, 4, float.class, 4, long.class, 8, double.class, 8);

    private Wire() {}

    static void write(DataOutputStream out, Object column, int count) throws IOException {
        if (column instanceof Object[] strings) {
            for (int i = 0; i < count; i++) {
                if (strings[i] instanceof String text) {
                    ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES + 2 * text.length())
                            .putInt(text.length());
                    bytes.asCharBuffer().put(text);
                    out.write(bytes.array());
                } else {
                    out.writeInt(-1);
                }
            }
            return;
        }
        ByteBuffer bytes = ByteBuffer.allocate(size(column.getClass().componentType(), count))
                .order(ByteOrder.LITTLE_ENDIAN);
        if (column instanceof float[] values) bytes.asFloatBuffer().put(values, 0, count);
        else if (column instanceof int[] values) bytes.asIntBuffer().put(values, 0, count);
        else if (column instanceof long[] values) bytes.asLongBuffer().put(values, 0, count);
        else if (column instanceof double[] values) bytes.asDoubleBuffer().put(values, 0, count);
        else if (column instanceof short[] values) bytes.asShortBuffer().put(values, 0, count);
        else bytes.put((byte[]) column, 0, count);
        out.write(bytes.array());
    }

    static void read(DataInputStream in, Object column, int count) throws IOException {
        if (column instanceof Object[] strings) {
            for (int i = 0; i < count; i++) {
                int length = in.readInt();
                strings[i] = length < 0
                        ? null
                        : take(in, Math.multiplyExact(2, length)).asCharBuffer().toString();
            }
            return;
        }
        ByteBuffer bytes =
                take(in, size(column.getClass().componentType(), count)).order(ByteOrder.LITTLE_ENDIAN);
        if (column instanceof float[] values) bytes.asFloatBuffer().get(values, 0, count);
        else if (column instanceof int[] values) bytes.asIntBuffer().get(values, 0, count);
        else if (column instanceof long[] values) bytes.asLongBuffer().get(values, 0, count);
        else if (column instanceof double[] values) bytes.asDoubleBuffer().get(values, 0, count);
        else if (column instanceof short[] values) bytes.asShortBuffer().get(values, 0, count);
        else bytes.get((byte[]) column, 0, count);
    }

    /** A list of ints, with its length. */
    static void writeInts(DataOutputStream out, int[] values, int count) throws IOException {
        out.writeInt(count);
        write(out, values, count);
    }

    static int[] readInts(DataInputStream in, int most) throws IOException {
        int[] values = new int[Objects.checkIndex(in.readInt(), most + 1)];
        read(in, values, values.length);
        return values;
    }

    private static int size(Class<?> element, int count) {
        return Math.multiplyExact(requireNonNull(WIDTHS.get(element)), count);
    }

    private static ByteBuffer take(InputStream in, int length) throws IOException {
        byte[] bytes = in.readNBytes(length);
        if (bytes.length < length) throw new EOFException();
        return ByteBuffer.wrap(bytes);
    }
}
