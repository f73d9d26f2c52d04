package dev.borough.net;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.handler.codec.quic.Quic;
import io.netty.handler.codec.quic.QuicCodecBuilder;
import io.netty.handler.codec.quic.QuicSslContext;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetSocketAddress;

/** What a host and a guest both have: a UDP socket that speaks QUIC, its thread, and its connections. */
final class Endpoint implements AutoCloseable {
    static final String PROTOCOL = "borough";

    private static final int WINDOW = 4 << 20;
    private static final int DATAGRAMS = 512;

    private final EventLoopGroup thread = new MultiThreadIoEventLoopGroup(
            1, new DefaultThreadFactory("borough-net", true), NioIoHandler.newFactory());

    /** Each leaves it as it closes. */
    final ChannelGroup connections = new DefaultChannelGroup(thread.next());

    Endpoint() {
        if (!Quic.isAvailable())
            throw Problem.error(Code.DISCONNECTED, "QUIC does not work on this machine: " + Quic.unavailabilityCause())
                    .withFix("use Linux with glibc or macOS, on x86-64 or ARM64, or Windows on x86-64")
                    .toException();
    }

    static <B extends QuicCodecBuilder<B>> B settings(B codec, QuicSslContext tls) {
        return codec.sslContext(tls)
                .maxIdleTimeout(30, SECONDS)
                .initialMaxData(WINDOW)
                .initialMaxStreamDataBidirectionalLocal(WINDOW)
                .initialMaxStreamDataBidirectionalRemote(WINDOW)
                .datagram(DATAGRAMS, DATAGRAMS);
    }

    /** @throws ProblemException if it cannot be had. The endpoint is then closed */
    Channel bind(InetSocketAddress address, ChannelHandler codec) {
        ChannelFuture bound = new Bootstrap()
                .group(thread)
                .channel(NioDatagramChannel.class)
                .option(ChannelOption.SO_RCVBUF, WINDOW)
                .handler(codec)
                .bind(address)
                .awaitUninterruptibly();
        if (bound.isSuccess()) return bound.channel();
        close();
        throw Problem.error(
                        Code.USAGE,
                        "cannot listen on " + address.getHostString() + ", port " + address.getPort() + ": "
                                + bound.cause())
                .withFix("give an address of this machine, and a free port")
                .toException();
    }

    /** Farewells have a second to get through. */
    @Override
    public void close() {
        connections.newCloseFuture().awaitUninterruptibly(1, SECONDS);
        connections.close().awaitUninterruptibly();
        thread.shutdownGracefully(0, 1, SECONDS).awaitUninterruptibly();
    }
}
