package dev.borough.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import dev.borough.view.live.Game;
import dev.borough.view.live.Keeper;
import dev.borough.view.live.Server;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.ref.WeakReference;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What {@code play} does besides the page. */
class PlayTest extends WithMods {
    /** Counts frames, and reloads as often as it is told. */
    private static final class Counting implements Keeper {
        final Semaphore frames = new Semaphore(0);
        final List<WeakReference<Object>> past = new ArrayList<>();
        final CityBuilder builder;
        int reloads;

        Counting(CityBuilder builder, int reloads) {
            this.builder = builder;
            this.reloads = reloads;
        }

        @Override
        public boolean haveModsChanged() {
            return reloads-- > 0;
        }

        @Override
        public City reload(City city, Map<String, String> settings) {
            past.add(new WeakReference<>(city.world()));
            return builder.reload(city);
        }

        @Override
        public Path save(City city) {
            throw new AssertionError();
        }

        @Override
        public void afterFrame(City city) {
            frames.release();
        }
    }

    private interface Visitor {
        void visit(Server server) throws Exception;
    }

    private void serve(Counting keeper, Visitor visitor) throws Exception {
        Game game = new Game(keeper.builder.create(), keeper);
        CompletableFuture<Void> running = CompletableFuture.runAsync(game::run, work -> new Thread(work).start());
        try (Server server = new Server(game, 0)) {
            visitor.visit(server);
        } finally {
            game.stop();
            running.join();
            game.city().close();
        }
    }

    private static String statusOf(URI server, String path, String headers) throws IOException {
        try (Socket socket = new Socket(server.getHost(), server.getPort())) {
            socket.getOutputStream()
                    .write(("GET " + path + " HTTP/1.1\r\n" + headers.replace("\n", "\r\n") + "\r\n\r\n")
                            .getBytes(UTF_8));
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
                    .readLine()
                    .substring(9, 12);
        }
    }

    @Test
    void requestsWithoutTheTokenOrFromElsewhereAreRefused() throws Exception {
        serve(new Counting(builder(), 0), server -> {
            URI url = URI.create(server.url());
            String host = "Host: " + url.getAuthority();
            String upgrade =
                    "\nConnection: Upgrade\nUpgrade: websocket\nSec-WebSocket-Version: 13\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
            Map<String, String> admitted = Map.of("", "200", "main.js", "200", "socket", "101");
            for (String file : admitted.keySet()) {
                String more = file.equals("socket") ? upgrade : "";
                assertThat(statusOf(url, url.getPath() + file, host + "\nOrigin: http://" + url.getAuthority() + more))
                        .isEqualTo(admitted.get(file));
                assertThat(statusOf(url, "/" + "0".repeat(32) + "/" + file, host + more))
                        .isEqualTo("403");
                assertThat(statusOf(url, "/" + file, host + more)).isIn("403", "404");
                assertThat(statusOf(url, url.getPath() + file, "Host: example.org:" + url.getPort() + more))
                        .isEqualTo("403");
                assertThat(statusOf(url, url.getPath() + file, host + "\nOrigin: http://example.org" + more))
                        .isEqualTo("403");
            }
            assertThat(statusOf(url, url.getPath() + "../mod.json", host)).isIn("400", "403", "404");
            String ticket = URI.create(server.ticket()).getPath();
            assertThat(List.of(statusOf(url, ticket, host), statusOf(url, ticket, host)))
                    .containsExactly("302", "403");
        });
    }

    private static WebSocket connect(String url, WebSocket.Listener listener) {
        return HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create(url.replace("http", "ws") + "socket"), listener)
                .join();
    }

    @Test
    @Timeout(120)
    void theCityGoesOnBesideTabsThatReadNothingOrTalkNonsense() throws Exception {
        Counting keeper = new Counting(builder().map("tiny"), 0);
        serve(keeper, server -> {
            WebSocket deaf = connect(server.url(), new WebSocket.Listener() {
                @Override
                public void onOpen(WebSocket socket) {}
            });
            for (String nonsense : List.of(
                    "[",
                    "null",
                    "{}",
                    "{'type': 'view', 'tiles': null}",
                    "{'type': 'pick', 'ray': [1]}",
                    "{'type': 'inspect', 'id': 'x'}",
                    "{'type': 'act', 'value': 4}",
                    "{'type': 'view', 'overlay': null, 'tiles': [2147483647, -1, 99]}"))
                connect(server.url(), new WebSocket.Listener() {})
                        .sendText(ModJar.json(nonsense), true)
                        .join();
            for (int i = 0; i < 40; i++) {
                deaf.sendText(ModJar.json("{'type': 'view', 'tiles': [0, 0, " + i % 4 + "]}"), true)
                        .join();
                deaf.sendText(ModJar.json("{'type': 'ack'}"), true).join();
                keeper.frames.drainPermits();
                keeper.frames.acquire();
            }
            assertThat(deaf.isOutputClosed()).isFalse();
        });
    }

    @Test
    @Timeout(120)
    @Tag("slow")
    void aHundredReloadsLeaveNoCityThreadOrFileBehind() throws Exception {
        Counting keeper = new Counting(
                builder(ModJar.of("m").setUp("mod.systems().add(\"s\", Phase.UPDATE, setup -> frame -> {});"))
                        .map("tiny"),
                100);
        LongSupplier held = () -> Thread.getAllStackTraces().size()
                + Stream.ofNullable(new File("/proc/self/fd").list())
                        .mapToLong(names -> names.length)
                        .sum();
        serve(keeper, server -> {
            connect(server.url(), new WebSocket.Listener() {});
            keeper.frames.acquire(10);
            long early = held.getAsLong();
            keeper.frames.acquire(95);
            System.gc();
            assertThat(keeper.past).hasSize(100).allMatch(world -> world.refersTo(null));
            assertThat(held.getAsLong()).isLessThan(early + 20);
        });
    }

    @Test
    void aBrokenUpdateLeavesTheOldModRunningAndASettingCanBeChangedForGood() {
        ModJar first = ModJar.of("m").setUp("mod.log(\"n=\" + mod.settings().integer(\"n\", 1, 0, 9));");
        City city = start(first);
        ModJar broken = ModJar.of("m").manifest("'version': '2.0'").setUp("throw new IllegalStateException(\"oops\");");
        City next = keep(builder(broken).setting("m:n", "7").reload(city));
        assertThat(states(next)).contains("m loaded");
        assertThat(problems(next)).contains("while the earlier m 1.0.0 keeps running", "oops");

        assertThat(problems(keep(builder(first).setting("m:n", "10").reload(next))))
                .contains("keeps its n, which must be a whole number from 0 to 9");
        assertThat(log).containsExactly("[m] n=1", "[m] n=7", "[m] n=7");
    }

    @Test
    @Timeout(120)
    void anInterruptSavesAndTheRecordingAndAnAutosaveAreSound() throws Exception {
        Launched ended;
        try (Playing game = new Playing(folder, "play", "--map", "tiny", "--autosave", "1", "--record", "steps.json")) {
            connect(game.await("Viewer: "), new WebSocket.Listener() {})
                    .sendText(
                            ModJar.json("{'type': 'act', 'value': ") + WithTown.at("place", "oak", 500, 500) + "}",
                            true)
                    .join();
            while (!Files.exists(folder.resolve("saves/city-1.auto-2.borough"))) Thread.sleep(50);
            ended = game.interrupt();
        }
        assertThat(ended.exitCode()).isZero();
        String hash = ended.result().get("hash").getAsString();
        assertThat(keep(builder().open(folder.resolve("saves/city-1.borough"))).hash())
                .isEqualTo(hash);
        assertThat(keep(builder().open(folder.resolve("saves/city-1.auto-1.borough")))
                        .ticks())
                .isPositive();
        City again = keep(builder().map("tiny").create());
        again.replay(folder.resolve("steps.json"));
        assertThat(again.hash()).isEqualTo(hash);
        assertThat(folder.resolve("steps.json")).content().contains("base:oak");
    }

    @Test
    @Timeout(120)
    void aModThatFailsIsNamedInTheTerminalThoughNoPageIsOpen() throws Exception {
        ModJar.of("m")
                .setUp("mod.systems().add(\"s\", Phase.FIXED_UPDATE, setup -> frame -> { throw new Error(); });")
                .writeTo(Files.createDirectory(folder.resolve("mods")));
        try (Playing game = new Playing(folder, "play", "--map", "tiny")) {
            assertThat(game.await("error[mod-failed]")).contains("\"m\"");
        }
    }

    @Test
    @Timeout(120)
    void aPictureThatCannotBeWrittenCostsNeitherTheSaveNorTheRecording() throws Exception {
        try (Playing game = new Playing(folder, "play", "--map", "tiny", "--png", "a.png", "--record", "steps.json")) {
            game.await("Viewer: ");
            Files.createDirectories(folder.resolve("a.png/in-the-way"));
            assertThat(game.interrupt().problems()).singleElement().asString().contains("bad-output", "a.png");
        }
        City again = keep(builder().map("tiny").create());
        again.replay(folder.resolve("steps.json"));
        assertThat(again.hash())
                .isEqualTo(keep(builder().open(folder.resolve("saves/city-1.borough")))
                        .hash());
    }
}
