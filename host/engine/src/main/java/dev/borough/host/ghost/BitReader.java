package dev.borough.host.ghost;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Reads what a {@link BitWriter} wrote. Whatever is wrong with it shows as an {@link IllegalArgumentException}. */
final class BitReader {
    private final ByteBuffer padded;
    private long position;

    BitReader(byte[] bytes) {
        padded =
                ByteBuffer.wrap(Arrays.copyOf(bytes, bytes.length + Long.BYTES)).order(ByteOrder.LITTLE_ENDIAN);
    }

    static void require(boolean isSound) {
        if (!isSound) throw new IllegalArgumentException("a packet is malformed");
    }

    long left() {
        return (long) Byte.SIZE * (padded.capacity() - Long.BYTES) - position;
    }

    /** @param count at most 32 */
    int read(int count) {
        require(count <= left());
        long bits = peek();
        position += count;
        return (int) (bits & ((1L << count) - 1));
    }

    /** The next 57 bits or more, with zeros past the end. */
    private long peek() {
        return padded.getLong((int) (position >> 3)) >>> (position & 7);
    }

    boolean flag() {
        return read(1) == 1;
    }

    int number() {
        int zeros = Long.numberOfTrailingZeros(peek());
        require(zeros <= Integer.SIZE);
        position += zeros + 1;
        return (int) ((1L << zeros) + Integer.toUnsignedLong(read(zeros)) - 1);
    }

    /** A number from 0 up to a limit. */
    int number(long most) {
        int value = number();
        require(value >= 0 && value <= most);
        return value;
    }

    int signed() {
        int value = number();
        return value >>> 1 ^ -(value & 1);
    }

    int whole() {
        return read(Integer.SIZE);
    }
}
