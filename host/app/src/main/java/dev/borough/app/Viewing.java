package dev.borough.app;

import dev.borough.view.live.Game;
import dev.borough.view.live.Server;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Option;

/** Shows a game in the browser until Ctrl-C. */
final class Viewing {
    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The viewer's port, on loopback. Default: any that is free.")
    private int port;

    @Option(names = "--no-browser", description = "Only print the viewer's URL.")
    private boolean noBrowser;

    void check() {
        Usage.requireRange("--port", port, 0, 65_535);
    }

    /** @param ready is run once nothing can keep the game from starting */
    void show(Game game, Consumer<String> say, Runnable ready) {
        try (Server server = new Server(game, port)) {
            Main.onInterrupt(game::stop);
            ready.run();
            say.accept("Viewer: " + server.url());
            if (!noBrowser) browse(server.ticket(), say);
            game.run();
        }
    }

    /** The JDK's own way needs a display that this process has done without. */
    private static void browse(String url, Consumer<String> say) {
        String system = System.getProperty("os.name");
        List<String> command = system.startsWith("Windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", url)
                : List.of(system.startsWith("Mac") ? "open" : "xdg-open", url);
        try {
            new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            say.accept("No browser could be started: open that address in yours.");
        }
    }
}
