package dev.borough.host.ghost;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;

/**
 * What a guest sends in each frame. It tells all again, so losing some loses nothing.
 *
 * @param newest the highest sequence that it has taken in
 * @param taken bit i for the datagram i before that
 * @param reliable how many reliable messages of ghosts it has taken in
 * @param frame the host's newest that it has heard of
 * @param x with {@code z}, what its player looks at
 */
record Receipt(int newest, BitSet taken, int reliable, int frame, float x, float z) {
    static final int WINDOW = 512;

    private static final int FIXED = 5 * Integer.BYTES;

    /** The bits go inverted, so that they are nothing at all while nothing is lost. */
    byte[] toBytes() {
        BitSet missing = (BitSet) taken.clone();
        missing.flip(0, WINDOW);
        byte[] bits = missing.get(0, Math.max(0, Math.min(WINDOW, newest + 1))).toByteArray();
        return ByteBuffer.allocate(FIXED + bits.length)
                .putInt(newest)
                .putInt(reliable)
                .putInt(frame)
                .putFloat(x)
                .putFloat(z)
                .put(bits)
                .array();
    }

    static Receipt read(byte[] bytes) {
        BitReader.require(bytes.length >= FIXED && bytes.length <= FIXED + WINDOW / Byte.SIZE);
        BitSet taken = BitSet.valueOf(Arrays.copyOfRange(bytes, FIXED, bytes.length));
        taken.flip(0, WINDOW);
        ByteBuffer in = ByteBuffer.wrap(bytes);
        Receipt receipt = new Receipt(in.getInt(), taken, in.getInt(), in.getInt(), in.getFloat(), in.getFloat());
        BitReader.require(Float.isFinite(receipt.x + receipt.z));
        return receipt;
    }
}
