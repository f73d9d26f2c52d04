package dev.borough.net;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.borough.host.game.net.Channel;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.ChannelInputShutdownReadComplete;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import io.netty.handler.codec.LengthFieldPrepender;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicStreamChannel;
import java.util.concurrent.atomic.AtomicLong;

/** One end of a QUIC connection: messages on its one stream, each after its length, and datagrams. */
@SuppressWarnings("FutureReturnValueIgnored") // What fails ends the connection, and the listener is told of that.
final class Connection implements Channel {
    /** The other end is dropped if it leaves this much unread. */
    private static final int MOST_UNREAD = 8 << 20;

    private final QuicChannel quic;
    private final QuicStreamChannel stream;
    private final AtomicLong unread = new AtomicLong();

    Connection(QuicStreamChannel stream) {
        this.stream = stream;
        quic = stream.parent();
    }

    /** @param mostBytes of a message. A longer one ends the connection */
    void listen(int mostBytes, Listener listener) {
        stream.pipeline()
                .addLast(
                        new LengthFieldPrepender(Integer.BYTES),
                        new LengthFieldBasedFrameDecoder(mostBytes, 0, Integer.BYTES, 0, Integer.BYTES),
                        new Reader(listener, true));
        quic.pipeline().addLast(new Reader(listener, false));
        stream.closeFuture().addListener(closed -> quic.close());
        quic.closeFuture().addListener(closed -> listener.closed());
    }

    @Override
    public void reliable(byte[] message) {
        if (!quic.isOpen()) return;
        if (unread.getAndAdd(message.length) > MOST_UNREAD) quic.close();
        else
            stream.writeAndFlush(Unpooled.wrappedBuffer(message))
                    .addListener(written -> unread.addAndGet(-message.length));
    }

    @Override
    public void datagram(byte[] packet) {
        quic.writeAndFlush(Unpooled.wrappedBuffer(packet));
    }

    /** The other end closes the connection when it has read the stream to its end. It has a second for that. */
    @Override
    public void close() {
        if (!quic.isOpen()) return;
        stream.shutdownOutput();
        quic.eventLoop().schedule(() -> quic.close(), 1, SECONDS);
    }

    private final class Reader extends SimpleChannelInboundHandler<ByteBuf> {
        private final Listener listener;
        private final boolean isReliable;

        Reader(Listener listener, boolean isReliable) {
            this.listener = listener;
            this.isReliable = isReliable;
        }

        @Override
        protected void channelRead0(ChannelHandlerContext context, ByteBuf bytes) {
            listener.received(ByteBufUtil.getBytes(bytes), isReliable);
        }

        @Override
        public void userEventTriggered(ChannelHandlerContext context, Object event) {
            if (event instanceof ChannelInputShutdownReadComplete) quic.close();
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            quic.close();
        }
    }
}
