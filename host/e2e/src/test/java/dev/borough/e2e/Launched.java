package dev.borough.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The command line in a JVM of its own, with {@code --json}. */
record Launched(int exitCode, JsonObject result) {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** JDK 25, if the build was given one. */
    static final String NEWER_JAVA = Path.of(
                    System.getProperty("newerJdk", System.getProperty("java.home")), "bin", "java")
            .toString();

    /** The product and these tests. */
    static final String CLASS_PATH = System.getProperty("java.class.path");

    static Launched with(String heap, Path folder, String... arguments) {
        return on(JAVA, heap, folder, arguments);
    }

    static List<String> command(String java, String heap, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                java,
                "-Xmx" + heap,
                "@" + System.getProperty("borough.home") + "/java.options",
                // Only long loops are worth the optimising compiler's time.
                "-XX:TieredStopAtLevel="
                        + (Stream.of(arguments).anyMatch(Set.of("--timeout", "--stream", "mods")::contains) ? 4 : 1),
                "-Dborough.home=" + System.getProperty("borough.home"),
                "-cp",
                System.getProperty("borough.home") + "/lib/*",
                "dev.borough.app.Main",
                "--json"));
        command.addAll(List.of(arguments));
        return command;
    }

    static Launched on(String java, String heap, Path folder, String... arguments) {
        try {
            Process process = new ProcessBuilder(command(java, heap, arguments))
                    .directory(folder.toFile())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            String out = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new Launched(process.waitFor(), JsonParser.parseString(out).getAsJsonObject());
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Each as its code and message. */
    List<String> problems() {
        return result.getAsJsonArray("problems").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .map(problem -> problem.get("code").getAsString() + ": "
                        + problem.get("message").getAsString())
                .toList();
    }
}
