package dev.borough.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A command that runs until it is interrupted, in a JVM of its own. */
final class Playing implements AutoCloseable {
    private final Process process;
    private final BufferedReader said;

    Playing(Path folder, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(Launched.command(Launched.JAVA, "1g", arguments));
        command.add("--no-browser");
        process = new ProcessBuilder(command).directory(folder.toFile()).start();
        said = process.errorReader(UTF_8);
    }

    /** The rest of the next line that starts so. */
    String await(String start) {
        return said.lines()
                .filter(line -> line.startsWith(start))
                .findFirst()
                .orElseThrow()
                .substring(start.length());
    }

    /** Does what Ctrl-C does. */
    Launched interrupt() throws IOException, InterruptedException {
        process.toHandle().destroy();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Launched(process.waitFor(), JsonParser.parseString(out).getAsJsonObject());
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
