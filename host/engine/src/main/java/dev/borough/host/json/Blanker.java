package dev.borough.host.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.unimi.dsi.fastutil.longs.LongArrayFIFOQueue;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;

/**
 * Turns a byte-order mark, comments and trailing commas into spaces, as a stream. On the way it queues the position of
 * each token, as a line in the high half of a long and a column in the low.
 */
final class Blanker extends Reader {
    /** What the decoder puts for bytes that are not UTF-8. It is no character, so no text holds it. */
    private static final char UNDECODABLE = 0xFFFF;

    private static final char BYTE_ORDER_MARK = 0xFEFF;
    private static final int LONGEST_TOKEN = 1 << 20;

    private enum State {
        BETWEEN,
        LITERAL,
        STRING,
        ESCAPE,
        SLASH,
        LINE_COMMENT,
        BLOCK_COMMENT,
        BLOCK_STAR
    }

    private final Reader in;
    private final long limit;
    private final LongArrayFIFOQueue tokens = new LongArrayFIFOQueue();
    private char[] text = new char[8192];
    private int start;
    private int end;

    /** Where in the text a comma waits to learn whether it trails, or -1. Nothing from there on can be handed out. */
    private int comma = -1;

    private State state = State.BETWEEN;
    private boolean afterValue;
    private boolean afterReturn;
    private boolean ended;
    private long total;
    private long tokenStart;
    private long opened;
    private int line = 1;
    private int column;

    Blanker(InputStream bytes, long limit) {
        in = new InputStreamReader(
                bytes,
                UTF_8.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(UNDECODABLE)));
        this.limit = limit;
    }

    /** The position of the first token that has not been taken, or else of the end. */
    long peek() {
        return tokens.isEmpty() ? here() + 1 : tokens.firstLong();
    }

    long take() {
        return tokens.dequeueLong();
    }

    boolean hasSeenTokens() {
        return opened != 0;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        while (available() == 0 && !ended) fill();
        if (start == end) return -1;
        int count = Math.min(length, available());
        System.arraycopy(text, start, into, offset, count);
        start += count;
        return count;
    }

    private int available() {
        return (comma < 0 ? end : comma) - start;
    }

    private void fill() throws IOException {
        System.arraycopy(text, start, text, 0, end - start);
        end -= start;
        if (comma >= 0) comma -= start;
        start = 0;
        if (end == text.length) text = Arrays.copyOf(text, 2 * end);
        int count = in.read(text, end, text.length - end);
        if (count < 0) {
            finish();
            return;
        }
        for (int i = end; i < end + count; i++) scan(i);
        end += count;
        if (total > limit) throw new Malformed(0, "the file is larger than " + (limit >> 20) + " MB", "split it up");
        if (total - tokenStart > LONGEST_TOKEN && (comma >= 0 || state == State.STRING || state == State.LITERAL)) {
            throw new Malformed(opened, "a value or comment is longer than 1 MB", "shorten it, or close its quotes");
        }
    }

    private void finish() throws Malformed {
        ended = true;
        comma = -1;
        if (state == State.BLOCK_COMMENT || state == State.BLOCK_STAR || state == State.SLASH) {
            throw new Malformed(opened, "a comment is never closed", "end it with */");
        }
    }

    private void scan(int index) throws Malformed {
        char c = text[index];
        if (total++ == 0 && c == BYTE_ORDER_MARK) {
            text[index] = ' ';
            return;
        }
        column++;
        if (c == UNDECODABLE || c == 0) throw new Malformed(here(), "the text is not UTF-8", "save the file as UTF-8");
        boolean lineEnd = c == '\n' || c == '\r';
        switch (state) {
            case BETWEEN, LITERAL -> scanOutside(index, c);
            case STRING -> state = c == '"' ? State.BETWEEN : c == '\\' ? State.ESCAPE : State.STRING;
            case ESCAPE -> state = State.STRING;
            case SLASH -> {
                if (c != '/' && c != '*') throw new Malformed(opened, "a stray /", "start a comment with // or /*");
                blank(index, c == '/' ? State.LINE_COMMENT : State.BLOCK_COMMENT);
            }
            case LINE_COMMENT -> blank(index, lineEnd ? State.BETWEEN : state);
            case BLOCK_COMMENT -> blank(index, c == '*' ? State.BLOCK_STAR : state);
            case BLOCK_STAR -> blank(index, c == '/' ? State.BETWEEN : c == '*' ? state : State.BLOCK_COMMENT);
        }
        if (lineEnd) {
            if (c == '\r' || !afterReturn) line++;
            column = 0;
        }
        afterReturn = c == '\r';
    }

    private void scanOutside(int index, char c) {
        switch (c) {
            case ' ', '\t', '\n', '\r' -> state = State.BETWEEN;
            case '/' -> {
                opened = here();
                blank(index, State.SLASH);
            }
            case ',', ':' -> {
                comma = c == ',' && afterValue ? index : -1;
                afterValue = false;
                state = State.BETWEEN;
            }
            case '[', '{' -> token(State.BETWEEN, false);
            case ']', '}' -> {
                if (comma >= 0) text[comma] = ' ';
                token(State.BETWEEN, true);
            }
            case '"' -> token(State.STRING, true);
            default -> {
                if (state == State.BETWEEN) token(State.LITERAL, true);
            }
        }
    }

    private void token(State next, boolean endsValue) {
        opened = here();
        tokens.enqueue(opened);
        tokenStart = total;
        state = next;
        afterValue = endsValue;
        comma = -1;
    }

    private void blank(int index, State next) {
        text[index] = ' ';
        state = next;
    }

    private long here() {
        return ((long) line << 32) | column;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
