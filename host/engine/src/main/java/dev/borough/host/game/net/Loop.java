package dev.borough.host.game.net;

/** A connection within one process, over which everything arrives at once. */
public final class Loop {
    private Loop() {}

    public static Joining to(Host host) {
        return new Joining(guest -> end(host.admit(end(guest))));
    }

    private static Channel end(Channel.Listener other) {
        return new Channel() {
            @Override
            public void reliable(byte[] message) {
                other.received(message, true);
            }

            @Override
            public void datagram(byte[] packet) {
                other.received(packet, false);
            }

            @Override
            public void close() {
                other.closed();
            }
        };
    }
}
