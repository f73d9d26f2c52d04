package dev.borough.host.json;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import dev.borough.host.problem.Place;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a file whose top is an object, either whole or with its long lists as streams. */
public final class JsonInput {
    public static final int MOST_DEPTH = 64;

    /** For manifests and data files. */
    public static final long MOST_BYTES = 64L << 20;

    /** Opens a file's text. */
    public interface Bytes {
        InputStream open() throws IOException;
    }

    private final Source source;
    private final Blanker text;
    private final JsonReader reader;
    private final Map<String, Consumer<Json>> streams;

    private JsonInput(Source source, Blanker text, Map<String, Consumer<Json>> streams) {
        this.source = source;
        this.text = text;
        this.streams = streams;
        reader = new JsonReader(text);
        reader.setStrictness(Strictness.STRICT);
    }

    /** Empty if the file is not JSON, in which case the source has the problem. */
    public static Optional<Json> read(Source source, byte[] bytes) {
        return read(source, () -> new ByteArrayInputStream(bytes), MOST_BYTES, Map.of());
    }

    /**
     * The items of each top-level list in {@code streams} go there one by one, and are left out of the result.
     *
     * @throws ProblemException if the file cannot be read
     */
    public static Optional<Json> read(Source source, Bytes bytes, long limit, Map<String, Consumer<Json>> streams) {
        try (InputStream in = bytes.open()) {
            return parse(source, in, limit, streams);
        } catch (IOException e) {
            throw Problem.error(source.code, "cannot read " + source.file + ": " + Text.reason(e))
                    .at(Place.of(source.file))
                    .withFix("check the path and its permissions")
                    .toException();
        }
    }

    private static Optional<Json> parse(
            Source source, InputStream bytes, long limit, Map<String, Consumer<Json>> streams) throws IOException {
        JsonInput input = new JsonInput(source, new Blanker(bytes, limit), streams);
        try {
            Json top = input.value("the file", 0, null);
            // In strict mode, peeking throws at whatever else follows.
            return input.reader.peek() == JsonToken.END_DOCUMENT ? Optional.of(top) : Optional.empty();
        } catch (Malformed e) {
            input.error(e.position, String.valueOf(e.getMessage()), e.fix);
        } catch (EOFException e) {
            if (input.text.hasSeenTokens()) {
                input.error(input.text.peek(), "the file ends too soon", "close each { and [, or copy the file again");
            } else {
                source.error(1, 1, "the file is empty", "write a JSON object, at least {}");
            }
        } catch (MalformedJsonException e) {
            input.error(input.text.peek(), "this is not valid JSON", advice(String.valueOf(e.getMessage())));
        }
        return Optional.empty();
    }

    private static String advice(String gson) {
        if (gson.startsWith("Unterminated object")) return "put a comma before this, or close the object with }";
        if (gson.startsWith("Unterminated array")) return "put a comma before this, or close the list with ]";
        if (gson.startsWith("Unterminated string") || gson.startsWith("Unescaped control")) {
            return "close the text with \" on the same line, and write a tab as \\t";
        }
        if (gson.startsWith("Expected ':'")) return "put a colon between the key and its value";
        if (gson.contains("scape")) return "write a backslash as \\\\";
        return "put keys and text in straight double quotes, write numbers like 1.5, and put one comma between items";
    }

    private Json value(String name, int depth, @Nullable Consumer<Json> stream) throws IOException {
        JsonToken token = reader.peek();
        long position = text.peek();
        if (depth > MOST_DEPTH)
            throw new Malformed(position, "this is nested more than " + MOST_DEPTH + " deep", "flatten it");
        Object value = switch (token) {
            case BEGIN_OBJECT -> members(depth);
            case BEGIN_ARRAY -> items(name, depth, stream);
            case STRING -> composed(reader.nextString());
            case NUMBER -> new Json.Numeral(reader.nextString());
            case BOOLEAN -> reader.nextBoolean();
            default -> {
                reader.nextNull();
                yield null;
            }
        };
        text.take();
        return new Json(source, position, name, value);
    }

    /** An accent is the same whether it was typed as part of its letter or after it. */
    private static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    private Map<String, Json> members(int depth) throws IOException {
        Map<String, Json> members = new LinkedHashMap<>();
        reader.beginObject();
        text.take();
        while (reader.hasNext()) {
            String key = composed(reader.nextName());
            long position = text.take();
            Json member = value(key, depth + 1, depth == 0 ? streams.get(key) : null);
            member.keyPosition = position;
            if (members.putIfAbsent(key, member) != null) {
                error(position, "the key " + Text.quote(key) + " appears twice", "keep one of them");
            }
        }
        reader.endObject();
        return members;
    }

    private List<Json> items(String name, int depth, @Nullable Consumer<Json> stream) throws IOException {
        List<Json> items = new ArrayList<>();
        reader.beginArray();
        text.take();
        while (reader.hasNext()) {
            if (source.isHopeless()) throw new Malformed(text.peek(), "too many errors", "mend those above");
            Json item = value(name, depth + 1, null);
            if (stream == null) items.add(item);
            else stream.accept(item);
        }
        reader.endArray();
        return items;
    }

    private void error(long position, String message, String fix) {
        source.error((int) (position >>> 32), (int) position, message, fix);
    }
}
