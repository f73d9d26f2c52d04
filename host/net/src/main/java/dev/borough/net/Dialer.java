package dev.borough.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.borough.host.game.net.Channel;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.ProblemException;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOption;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicClientCodecBuilder;
import io.netty.handler.codec.quic.QuicSslContext;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import io.netty.handler.codec.quic.QuicStreamChannel;
import io.netty.handler.codec.quic.QuicStreamType;
import io.netty.handler.ssl.util.FingerprintTrustManagerFactory;
import io.netty.util.concurrent.Future;
import java.net.InetSocketAddress;
import java.util.concurrent.CompletableFuture;
import javax.net.ssl.SSLException;

/** A guest's way to a host. The secret is sent only once the host has shown the certificate that the invite names. */
public final class Dialer implements AutoCloseable {
    private static final int MOST_MESSAGE_BYTES = 64 << 20;
    private static final int SECONDS_TO_CONNECT = 10;

    private final Endpoint endpoint = new Endpoint();

    /**
     * Waits until the host has taken the secret.
     *
     * @throws ProblemException if it does not
     */
    public Channel connect(Invite invite, Channel.Listener listener) {
        Connection connection = new Connection(open(invite));
        CompletableFuture<Boolean> isLetIn = new CompletableFuture<>();
        connection.listen(MOST_MESSAGE_BYTES, new Channel.Listener() {
            @Override
            public void received(byte[] bytes, boolean isReliable) {
                if (!isReliable || !isLetIn.complete(true)) listener.received(bytes, isReliable);
            }

            @Override
            public void closed() {
                isLetIn.complete(false);
                listener.closed();
            }
        });
        connection.reliable(invite.secret().getBytes(UTF_8));
        if (isLetIn.completeOnTimeout(false, SECONDS_TO_CONNECT, SECONDS).join()) return connection;
        throw refusal("the host did not take the invite's secret");
    }

    private QuicStreamChannel open(Invite invite) {
        InetSocketAddress host = new InetSocketAddress(invite.host(), invite.port());
        if (host.isUnresolved()) throw unreachable(invite);
        QuicSslContext tls = QuicSslContextBuilder.forClient()
                .trustManager(FingerprintTrustManagerFactory.builder("SHA-256")
                        .fingerprints(invite.fingerprint())
                        .build())
                .endpointIdentificationAlgorithm(null)
                .applicationProtocols(Endpoint.PROTOCOL)
                .build();
        InetSocketAddress own =
                new InetSocketAddress(host.getAddress().isLoopbackAddress() ? host.getAddress() : null, 0);
        Future<QuicChannel> connected = QuicChannel.newBootstrap(endpoint.bind(
                        own,
                        Endpoint.settings(new QuicClientCodecBuilder(), tls).build()))
                .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, 1000 * SECONDS_TO_CONNECT)
                .handler(new ChannelInboundHandlerAdapter())
                .remoteAddress(host)
                .connect()
                .awaitUninterruptibly();
        if (connected.cause() instanceof SSLException)
            throw refusal("the host's certificate is not the one that the invite names");
        if (!connected.isSuccess()) throw unreachable(invite);
        endpoint.connections.add(connected.getNow());
        Future<QuicStreamChannel> stream = connected
                .getNow()
                .createStream(QuicStreamType.BIDIRECTIONAL, null)
                .awaitUninterruptibly();
        if (!stream.isSuccess()) throw unreachable(invite);
        return stream.getNow();
    }

    private static ProblemException refusal(String reason) {
        return Problem.error(Code.JOIN_REFUSED, "cannot join: " + reason)
                .withFix("ask for a new invite: each holds until its host exits")
                .toException();
    }

    private static ProblemException unreachable(Invite invite) {
        return Problem.error(Code.DISCONNECTED, "no host answers at " + invite.host() + ":" + invite.port())
                .withFix(
                        "check that it is running, with --host-address if it is another machine, and that UDP gets through to it")
                .toException();
    }

    /** Leave the city first. */
    @Override
    public void close() {
        endpoint.close();
    }
}
