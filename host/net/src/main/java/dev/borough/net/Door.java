package dev.borough.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.borough.host.game.net.Channel;
import dev.borough.host.game.net.Host;
import io.netty.channel.ChannelInitializer;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicServerCodecBuilder;
import io.netty.handler.codec.quic.QuicSslContext;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import io.netty.handler.codec.quic.QuicStreamChannel;
import io.netty.util.AttributeKey;
import java.net.InetSocketAddress;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Lets those who have the invite through to a host. The first message of a connection must be the secret, and until then the host knows nothing of it. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a stranger to go.
public final class Door implements AutoCloseable {
    /** A list of thousands of mods fits. */
    private static final int MOST_MESSAGE_BYTES = 1 << 20;

    private static final int MOST_CONNECTIONS = 4 * Host.MOST_GUESTS;
    private static final int SECONDS_TO_KNOCK = 5;
    private static final AttributeKey<Boolean> IS_INVITED = AttributeKey.valueOf("borough.isInvited");

    private final Endpoint endpoint = new Endpoint();
    private final String secret;
    private final Invite invite;
    private volatile Host host;

    /** @throws ProblemException if the address cannot be listened on */
    public Door(InetSocketAddress address, Host first) {
        host = first;
        byte[] random = new byte[16];
        new SecureRandom().nextBytes(random);
        secret = HexFormat.of().formatHex(random);
        Identity identity = Identity.create();
        QuicSslContext tls = QuicSslContextBuilder.forServer(identity.key(), null, identity.certificate())
                .applicationProtocols(Endpoint.PROTOCOL)
                .build();
        QuicServerCodecBuilder codec = Endpoint.settings(new QuicServerCodecBuilder(), tls)
                .initialMaxStreamsBidirectional(1)
                .handler(new ChannelInitializer<QuicChannel>() {
                    @Override
                    protected void initChannel(QuicChannel quic) {
                        await(quic);
                    }
                })
                .streamHandler(new ChannelInitializer<QuicStreamChannel>() {
                    @Override
                    protected void initChannel(QuicStreamChannel stream) {
                        if (stream.streamId() == 0) new Knock(stream).listen();
                        else stream.parent().close();
                    }
                });
        int port = ((InetSocketAddress) endpoint.bind(address, codec.build()).localAddress()).getPort();
        String name = address.getAddress().getHostAddress();
        invite = new Invite(name.contains(":") ? "[" + name + "]" : name, port, secret, identity.fingerprint());
    }

    public Invite invite() {
        return invite;
    }

    /** Those who come from now on go to this one, with the same invite. */
    public void leadTo(Host next) {
        host = next;
    }

    private void await(QuicChannel quic) {
        endpoint.connections.add(quic);
        quic.eventLoop()
                .schedule(
                        () -> {
                            if (!quic.hasAttr(IS_INVITED)) quic.close();
                        },
                        endpoint.connections.size() > MOST_CONNECTIONS ? 0 : SECONDS_TO_KNOCK,
                        SECONDS);
    }

    /** Send the guests away first, so that they are told why. */
    @Override
    public void close() {
        endpoint.close();
    }

    private final class Knock implements Channel.Listener {
        private final QuicChannel quic;
        private final Connection connection;
        private Channel.@Nullable Listener guest;
        private boolean isRefused;

        Knock(QuicStreamChannel stream) {
            quic = stream.parent();
            connection = new Connection(stream);
        }

        void listen() {
            connection.listen(MOST_MESSAGE_BYTES, this);
        }

        @Override
        public void received(byte[] bytes, boolean isReliable) {
            if (guest != null) {
                guest.received(bytes, isReliable);
            } else if (!isRefused && MessageDigest.isEqual(secret.getBytes(UTF_8), bytes)) {
                quic.attr(IS_INVITED).set(true);
                connection.reliable(new byte[0]);
                guest = host.admit(connection);
            } else {
                isRefused = true;
                quic.close();
            }
        }

        @Override
        public void closed() {
            if (guest != null) guest.closed();
        }
    }
}
