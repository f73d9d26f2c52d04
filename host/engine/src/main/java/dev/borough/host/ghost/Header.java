package dev.borough.host.ghost;

import java.util.stream.IntStream;

/**
 * What every packet of snapshots starts with.
 *
 * @param sequence counts datagrams. It means nothing in a packet that is sent reliably
 * @param frame counts the host's frames since it began to host
 * @param tick the low 32 bits of the city's
 * @param speed the ticks in the last frame
 * @param lag the frames that a packet and its acknowledgement take
 */
public record Header(int sequence, int frame, int tick, int speed, int lag) {
    /** The first byte, which no JSON starts with. */
    public static final int MARK = 0;

    void write(BitWriter out) {
        out.write(MARK, Byte.SIZE);
        IntStream.of(sequence, frame, tick).forEach(out::whole);
        out.number(speed);
        out.number(lag);
    }

    static Header read(BitReader in) {
        BitReader.require(in.read(Byte.SIZE) == MARK);
        return new Header(in.whole(), in.whole(), in.whole(), in.number(1 << 16), in.number(1 << 16));
    }
}
