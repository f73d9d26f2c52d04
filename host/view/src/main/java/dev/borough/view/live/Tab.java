package dev.borough.view.live;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import io.javalin.websocket.WsContext;
import java.nio.ByteBuffer;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One page's socket. Neither reading from it nor writing to it ever waits, and one that falls too far behind is closed. */
final class Tab {
    static final Gson GSON =
            new GsonBuilder().serializeSpecialFloatingPointValues().create();

    private static final int MOST_REQUESTS = 256;
    private static final int MOST_MESSAGES = 4096;

    private final WsContext socket;
    private final BlockingQueue<Request> requests = new ArrayBlockingQueue<>(MOST_REQUESTS);
    private final ExecutorService sender = new ThreadPoolExecutor(
            0, 1, 5, TimeUnit.SECONDS, new ArrayBlockingQueue<>(MOST_MESSAGES), (work, pool) -> close());
    private volatile boolean isClosed;

    Tab(WsContext socket) {
        this.socket = socket;
    }

    void receive(String json) {
        try {
            Request request = GSON.fromJson(json, Request.class);
            if (request == null || !requests.offer(request)) close();
        } catch (JsonParseException e) {
            close();
        }
    }

    @Nullable
    Request poll() {
        return requests.poll();
    }

    /** Runs something on the tab's own thread, after all that was given before. Only there may it {@link #write}. */
    void later(Runnable work) {
        sender.execute(() -> {
            try {
                work.run();
            } catch (Exception e) {
                // Javalin is written in Kotlin, and throws IOException undeclared.
                close();
            }
        });
    }

    /** The message must not change afterwards. */
    void send(String type, Object message) {
        later(() -> socket.send("{\"type\":\"" + type + "\",\"body\":" + GSON.toJson(message) + "}"));
    }

    void write(byte[] message) {
        socket.send(ByteBuffer.wrap(message));
    }

    boolean isClosed() {
        return isClosed;
    }

    void close() {
        if (isClosed) return;
        isClosed = true;
        sender.shutdownNow();
        socket.session.disconnect();
    }
}
