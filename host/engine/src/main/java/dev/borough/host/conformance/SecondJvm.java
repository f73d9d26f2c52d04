package dev.borough.host.conformance;

import com.google.gson.Gson;
import dev.borough.host.game.City;
import dev.borough.host.game.Scratch;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A plain run in another process, which has other identity hashes, another language and another time zone. */
final class SecondJvm implements AutoCloseable {
    private static final Gson GSON = new Gson();
    private static final List<String> OPTIONS = List.of(
            "-XX:TieredStopAtLevel=1", "-Duser.language=tr", "-Duser.country=TR", "-Duser.timezone=Asia/Kathmandu");

    private final Scratch scratch = new Scratch();
    private final Path exchange = scratch.file("exchange.json");
    private final Path log = scratch.file("log.txt");
    private final Process process;

    /** Starts it, and does not wait. */
    SecondJvm(Subject subject, int traced) {
        List<String> command = new ArrayList<>(OPTIONS);
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(
                "-Xmx" + Runtime.getRuntime().maxMemory(),
                SecondJvm.class.getName(),
                exchange.toString(),
                String.valueOf(traced)));
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        try {
            Files.writeString(exchange, GSON.toJson(subject));
            process = builder.start();
        } catch (IOException e) {
            scratch.close();
            throw new UncheckedIOException(e);
        }
    }

    static Run play(Subject subject, int traced) {
        try (SecondJvm jvm = new SecondJvm(subject, traced)) {
            return jvm.await();
        }
    }

    Run await() {
        try {
            if (process.onExit().join().exitValue() == 0) return GSON.fromJson(Files.readString(exchange), Run.class);
            String said = new String(Files.readAllBytes(log), Charset.defaultCharset());
            return new Run(
                    List.of(),
                    List.of(),
                    List.of(Problem.error(Code.MOD_FAILED, "the run ended early, with exit code " + process.exitValue())
                            .withFrames(said.lines().limit(20).toList())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        scratch.close();
    }

    /** Takes the file that has the subject and is to have the run, and the stretch to trace. */
    public static void main(String[] arguments) throws IOException {
        Path exchange = Path.of(arguments[0]);
        Subject subject = GSON.fromJson(Files.readString(exchange), Subject.class);
        Run run = new Player(subject, City::builder).play(Trial.PLAIN, Integer.parseInt(arguments[1]));
        Files.writeString(exchange, GSON.toJson(run));
    }
}
