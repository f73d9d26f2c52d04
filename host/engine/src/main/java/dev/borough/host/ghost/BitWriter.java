package dev.borough.host.ghost;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Writes bits, the lowest first. */
final class BitWriter {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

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

    /** As {@link #signed} for each, but with the small ones gathered in a register. */
    void signed(int[] values) {
        long bits = 0;
        int count = 0;
        for (int value : values) {
            int more = (value << 1 ^ value >> 31) + 1;
            int zeros = 31 - Integer.numberOfLeadingZeros(more);
            boolean isLarge = more <= 0 || zeros > 10;
            if (count > 35 || isLarge) {
                write(bits, count);
                bits = 0;
                count = 0;
            }
            if (isLarge) {
                signed(value);
            } else {
                bits |= (long) ((more ^ 1 << zeros) << 1 | 1) << (count + zeros);
                count += 2 * zeros + 1;
            }
        }
        write(bits, count);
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
