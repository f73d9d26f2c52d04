package dev.borough.view.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import io.javalin.Javalin;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.NotFoundResponse;
import io.javalin.util.JavalinBindException;
import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Serves the page and its socket, on loopback, to those who have the token. */
public final class Server implements AutoCloseable {
    private static final String HOST = "127.0.0.1";
    private static final String POLICY =
            "default-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'";

    private final String token = secret();
    private final AtomicReference<@Nullable String> ticket = new AtomicReference<>();
    private final Map<String, Tab> tabs = new ConcurrentHashMap<>();
    private final Game game;
    private final Javalin javalin;

    /**
     * @param port 0 for any that is free
     * @throws ProblemException if it cannot be listened on
     */
    public Server(Game game, int port) {
        this.game = game;
        javalin = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.startupWatcherEnabled = false;
            config.jetty.modifyWebSocketServletFactory(factory -> factory.setIdleTimeout(Duration.ZERO));
            config.routes.before(this::admit);
            config.routes.wsBeforeUpgrade(this::admit);
            config.routes.get("/{token}", context -> serve(context, "index.html"));
            config.routes.get("/{token}/<file>", context -> serve(context, context.pathParam("file")));
            config.routes.ws("/{token}/socket", this::wire);
        });
        try {
            javalin.start(HOST, port);
        } catch (JavalinBindException e) {
            throw Problem.error(Code.USAGE, "cannot listen on port " + port)
                    .withFix("choose another, or leave --port out")
                    .toException();
        }
    }

    private static String secret() {
        byte[] bytes = new byte[16];
        new SecureRandom().nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    public String url() {
        return urlOf(token);
    }

    /** A URL that leads to the page once. Other users can read a browser's command line, so the token must not be on it. */
    public String ticket() {
        String once = secret();
        ticket.set(once);
        return urlOf(once);
    }

    private String urlOf(String secret) {
        return "http://" + HOST + ":" + javalin.port() + "/" + secret + "/";
    }

    private void admit(Context context) {
        String host = String.valueOf(context.header("Host"));
        String origin = context.header("Origin");
        boolean isOurs = host.equals(HOST + ":" + javalin.port()) || host.equals("localhost:" + javalin.port());
        if (!isOurs || (origin != null && !origin.equals("http://" + host))) throw new ForbiddenResponse();
        context.header("Content-Security-Policy", POLICY)
                .header("Referrer-Policy", "no-referrer")
                .header("X-Content-Type-Options", "nosniff");
        if (startsWith(context.path(), token)) return;
        String once = ticket.get();
        if (once == null || !startsWith(context.path(), once) || !ticket.compareAndSet(once, null))
            throw new ForbiddenResponse();
        context.skipRemainingHandlers().redirect(url());
    }

    private static boolean startsWith(String path, String secret) {
        byte[] wanted = ("/" + secret + "/").getBytes(UTF_8);
        return MessageDigest.isEqual(Arrays.copyOf((path + "/").getBytes(UTF_8), wanted.length), wanted);
    }

    private void serve(Context context, String file) throws IOException {
        if (file.equals("index.html") && !context.path().endsWith("/")) {
            context.redirect(url());
            return;
        }
        try (InputStream in =
                file.matches("(\\w+/)?\\w+(\\.\\w+)+") ? Server.class.getResourceAsStream("/viewer/" + file) : null) {
            if (in == null) throw new NotFoundResponse();
            context.contentType(
                            requireNonNull(ContentType.mimeTypeByExtension(file.substring(file.lastIndexOf('.') + 1)))
                                    + "; charset=utf-8")
                    .result(in.readAllBytes());
        }
    }

    private void wire(WsConfig socket) {
        socket.onConnect(context -> {
            Tab tab = new Tab(context);
            tabs.put(context.sessionId(), tab);
            game.open(tab);
        });
        socket.onMessage(context -> tabOf(context).ifPresent(tab -> tab.receive(context.message())));
        socket.onClose(
                context -> Optional.ofNullable(tabs.remove(context.sessionId())).ifPresent(Tab::close));
    }

    private Optional<Tab> tabOf(WsContext context) {
        return Optional.ofNullable(tabs.get(context.sessionId()));
    }

    @Override
    public void close() {
        javalin.stop();
    }
}
