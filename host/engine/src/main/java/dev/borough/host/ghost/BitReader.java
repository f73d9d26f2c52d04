package dev.borough.host.ghost;

/** Reads what a {@link BitWriter} wrote. Whatever is wrong with it shows as an {@link IllegalArgumentException}. */
final class BitReader {
    private final byte[] bytes;
    private long position;

    BitReader(byte[] bytes) {
        this.bytes = bytes;
    }

    static void require(boolean isSound) {
        if (!isSound) throw new IllegalArgumentException("a packet is malformed");
    }

    long left() {
        return (long) Byte.SIZE * bytes.length - position;
    }

    /** @param count at most 32 */
    int read(int count) {
        require(count <= left());
        long bits = 0;
        for (int i = (int) ((position + count - 1) >> 3); i >= position >> 3; i--)
            bits = bits << Byte.SIZE | (bytes[i] & 0xff);
        bits >>>= position & 7;
        position += count;
        return (int) (bits & ((1L << count) - 1));
    }

    boolean flag() {
        return read(1) == 1;
    }

    int number() {
        int zeros = 0;
        while (!flag()) require(++zeros <= Integer.SIZE);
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
