package dev.borough.host.game.net;

/** One end of a connection. No call may wait. */
public interface Channel {
    /** It arrives whole, once, and in order. */
    void reliable(byte[] message);

    /** It may be lost, repeated or overtaken. */
    void datagram(byte[] packet);

    /** Ends the connection, after what has been sent reliably. */
    void close();

    /** What a transport tells of the other end, from any thread. */
    interface Listener {
        void received(byte[] bytes, boolean isReliable);

        void closed();
    }
}
