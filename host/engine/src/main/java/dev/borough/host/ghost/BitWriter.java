package dev.borough.host.ghost;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Writes bits, the lowest first. */
final class BitWriter {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** Four numbers from minus this to under it take at most 52 bits. */
    private static final int SMALL = 32;

    private static final int[] CODES =
            IntStream.range(-SMALL, SMALL).map(BitWriter::code).toArray();

    private byte[] bytes = new byte[2048];
    private int length;

    /** Fewer than 8 bits, between calls. */
    private long pending;

    private int pendingBits;

    /** @param count at most 56, and the value must have no higher bits */
    void write(long value, int count) {
        if (length + Long.BYTES > bytes.length) bytes = Arrays.copyOf(bytes, 2 * bytes.length);
        long bits = pending | value << pendingBits;
        int total = pendingBits + count;
        LONGS.set(bytes, length, bits);
        length += total >>> 3;
        pending = bits >>> (total & ~7);
        pendingBits = total & 7;
    }

    void flag(boolean value) {
        write(value ? 1 : 0, 1);
    }

    /** An unsigned number in Exp-Golomb code: 1 bit for 0, 3 up to 2, 5 up to 6. */
    void number(int value) {
        long more = Integer.toUnsignedLong(value) + 1;
        int zeros = 63 - Long.numberOfLeadingZeros(more);
        write(1L << zeros, zeros + 1);
        write(more ^ 1L << zeros, zeros);
    }

    void signed(int value) {
        number(value << 1 ^ value >> 31);
    }

    /** As {@link #signed} for each. They come in fours, which are written at once where all are small. */
    void signed(int[] values) {
        for (int i = 0; i < values.length; i += 4) {
            int a = values[i];
            int b = values[i + 1];
            int c = values[i + 2];
            int d = values[i + 3];
            if ((a + SMALL | b + SMALL | c + SMALL | d + SMALL) >>> 1 >= SMALL) {
                for (int each = i; each < i + 4; each++) signed(values[each]);
                continue;
            }
            a = CODES[a + SMALL];
            b = CODES[b + SMALL];
            c = CODES[c + SMALL];
            d = CODES[d + SMALL];
            // A shift takes the low bits of its count, where the length is.
            long first = (a >>> 8) | (long) (b >>> 8) << a;
            long second = (c >>> 8) | (long) (d >>> 8) << c;
            write(first | second << (a + b), (a + b + c + d) & 0xff);
        }
    }

    /** A signed number's bits, above 8 bits of their count. */
    private static int code(int value) {
        BitWriter alone = new BitWriter();
        alone.signed(value);
        return (int) (long) LONGS.get(alone.bytes, 0) << 8 | alone.bits();
    }

    void whole(int value) {
        write(Integer.toUnsignedLong(value), Integer.SIZE);
    }

    int bits() {
        return Byte.SIZE * length + pendingBits;
    }

    /** Forgets all but the first bits. */
    void cutTo(int bits) {
        length = bits >>> 3;
        pendingBits = bits & 7;
        pending = bytes[length] & ((1 << pendingBits) - 1);
    }

    byte[] toBytes() {
        return Arrays.copyOf(bytes, (bits() + 7) >>> 3);
    }
}
