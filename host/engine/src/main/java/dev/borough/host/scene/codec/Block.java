package dev.borough.host.scene.codec;

import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.zip.CRC32C;
import net.jpountz.lz4.LZ4Factory;

/** A CRC-32C of all that follows it, the lengths of the content and of its noise, the noise, and the content in LZ4's block format. */
public final class Block {
    /** The pure Java codecs: the others need native code or {@code Unsafe}, which newer JDKs warn of. */
    private static final LZ4Factory LZ4 = LZ4Factory.safeInstance();

    private static final int HEAD = 3 * Integer.BYTES;

    /** LZ4 packs no tighter than this. */
    private static final int MOST_EXPANSION = 255;

    private Block() {}

    public static byte[] pack(Wire content) {
        byte[] packed = new byte[LZ4.fastCompressor().maxCompressedLength(content.length())];
        int length = LZ4.fastCompressor().compress(content.array(), 0, content.length(), packed, 0);
        Wire noise = content.noise();
        ByteBuffer block = ByteBuffer.allocate(HEAD + noise.length() + length)
                .putInt(0)
                .putInt(content.length())
                .putInt(noise.length())
                .put(noise.array(), 0, noise.length())
                .put(packed, 0, length);
        return block.putInt(0, checksum(block.array())).array();
    }

    public static Wire unpack(byte[] block) {
        Wire.require(isSound(block));
        int length = ByteBuffer.wrap(block).getInt(Integer.BYTES);
        Wire.require(length <= (long) MOST_EXPANSION * block.length
                && length <= Runtime.getRuntime().maxMemory() / 2);
        byte[] content = new byte[length];
        int noise = ByteBuffer.wrap(block).getInt(2 * Integer.BYTES);
        Objects.checkFromIndexSize(HEAD, noise, block.length);
        Wire.require(LZ4.safeDecompressor().decompress(block, HEAD + noise, block.length - HEAD - noise, content, 0)
                == length);
        return new Wire(content, block, HEAD, noise);
    }

    public static boolean isSound(byte[] block) {
        return block.length >= HEAD && ByteBuffer.wrap(block).getInt(0) == checksum(block);
    }

    private static int checksum(byte[] block) {
        CRC32C checksum = new CRC32C();
        checksum.update(block, Integer.BYTES, block.length - Integer.BYTES);
        return (int) checksum.getValue();
    }
}
