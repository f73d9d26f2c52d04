package dev.borough.host.scene.save;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StreamCorruptedException;
import java.util.zip.CRC32C;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.lz4.LZ4FrameInputStream;
import net.jpountz.lz4.LZ4FrameOutputStream;
import net.jpountz.xxhash.XXHash32;
import net.jpountz.xxhash.XXHashFactory;

/** The compression and checksum of a header or section. */
final class Block {
    /** The pure Java codecs: the others need native code or {@code Unsafe}, which newer JDKs warn of. */
    private static final LZ4Factory LZ4 = LZ4Factory.safeInstance();

    private static final XXHash32 HASH = XXHashFactory.safeInstance().hash32();

    interface Content {
        void writeTo(DataOutputStream out) throws IOException;
    }

    private Block() {}

    static byte[] pack(Content content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        OutputStream frame = new LZ4FrameOutputStream(
                bytes,
                LZ4FrameOutputStream.BLOCKSIZE.SIZE_256KB,
                -1,
                LZ4.fastCompressor(),
                HASH,
                LZ4FrameOutputStream.FLG.Bits.BLOCK_INDEPENDENCE);
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(frame))) {
            content.writeTo(out);
        }
        return bytes.toByteArray();
    }

    static DataInputStream unpack(byte[] packed, int checksum) throws IOException {
        if (checksum(packed) != checksum) throw new StreamCorruptedException();
        return new DataInputStream(new BufferedInputStream(
                new LZ4FrameInputStream(new ByteArrayInputStream(packed), LZ4.safeDecompressor(), HASH)));
    }

    static int checksum(byte[] packed) {
        CRC32C checksum = new CRC32C();
        checksum.update(packed);
        return (int) checksum.getValue();
    }
}
