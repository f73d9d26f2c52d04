package dev.borough.host.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.borough.host.problem.Text;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One mod's log, which its {@code System.out} and {@code System.err} write to as well. */
public final class ModLog {
    private static final int MOST_LINES = 10_000;
    private static final int LONGEST_LINE = 4000;

    private final String mod;
    private final Consumer<String> sink;
    private final AtomicLong lines = new AtomicLong();
    private final ByteArrayOutputStream unfinished = new ByteArrayOutputStream();
    private @Nullable PrintStream stream;

    ModLog(String mod, Consumer<String> sink) {
        this.mod = mod;
        this.sink = sink;
    }

    public void write(String message) {
        long line = lines.incrementAndGet();
        if (line > MOST_LINES + 1) return;
        String text = line > MOST_LINES
                ? "(its log ends here, after " + Text.count(MOST_LINES, "line") + ")"
                : String.valueOf(message);
        sink.accept("[" + mod + "] " + Text.printable(text.substring(0, Math.min(text.length(), LONGEST_LINE))));
    }

    public synchronized PrintStream stream() {
        if (stream == null) stream = new PrintStream(new Lines(), false, UTF_8);
        return stream;
    }

    /** Writes what was printed without a line's end. */
    public void flush() {
        if (unfinished.size() > 0) endLine();
    }

    private void endLine() {
        String line = unfinished.toString(UTF_8);
        unfinished.reset();
        write(line);
    }

    private final class Lines extends OutputStream {
        @Override
        public void write(int octet) {
            if (octet == '\n') endLine();
            else if (octet != '\r' && unfinished.size() < 4 * LONGEST_LINE) unfinished.write(octet);
        }
    }
}
