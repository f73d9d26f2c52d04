package dev.borough.host.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Place;
import dev.borough.host.problem.Text;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A JSON value that knows where it was written. A key that is missing, or null, gives a value that is absent. */
public final class Json {
    /** A number as it was written, so that nothing is rounded before its type is known. */
    record Numeral(String text) {}

    public final Source source;
    private final long position;

    /** The key that it is under, or that its list is. */
    private final String name;

    private final @Nullable Object value;
    long keyPosition;

    Json(Source source, long position, String name, @Nullable Object value) {
        this.source = source;
        this.position = position;
        this.name = name;
        this.value = value;
        keyPosition = position;
    }

    /** A value that code gives, of maps, lists, numbers, truth values and text, all on one line. */
    public static Json of(Source source, int line, String name, @Nullable Object plain) {
        Object value = plain instanceof Number
                ? new Numeral(plain.toString())
                : plain instanceof Character ? plain.toString() : plain;
        if (plain instanceof List<?> items)
            value = items.stream().map(item -> of(source, line, name, item)).toList();
        if (plain instanceof Map<?, ?> given) {
            Map<String, Json> members = new TreeMap<>();
            given.forEach((key, member) -> members.put(key.toString(), of(source, line, key.toString(), member)));
            value = members;
        }
        return new Json(source, (long) line << 32, name, value);
    }

    /** Another object, written in the same place. */
    public Json withMembers(Map<String, Json> members) {
        return with(members);
    }

    public Json withItems(List<Json> items) {
        return with(items);
    }

    public Json withText(String text) {
        return with(text);
    }

    private Json with(Object other) {
        Json json = new Json(source, position, name, other);
        json.keyPosition = keyPosition;
        return json;
    }

    public boolean isPresent() {
        return value != null;
    }

    public boolean isObject() {
        return value instanceof Map;
    }

    public boolean isList() {
        return value instanceof List;
    }

    public boolean isText() {
        return value instanceof String;
    }

    public int line() {
        return (int) (position >>> 32);
    }

    public Place place() {
        return Place.of(source.file, line(), (int) position);
    }

    public void error(String message, String fix) {
        source.error(line(), (int) position, message, fix);
    }

    public void keyError(String message, String fix) {
        source.error((int) (keyPosition >>> 32), (int) keyPosition, message, fix);
    }

    @SuppressWarnings("unchecked")
    public Map<String, Json> members() {
        if (value instanceof Map) return (Map<String, Json>) value;
        if (isPresent()) wrong("an object", "write it in { }");
        return Map.of();
    }

    /** Checks that this is an object with no other keys than these. */
    public Json only(Collection<String> keys) {
        if (!isPresent()) wrong("an object", "write it in { }");
        members().forEach((key, member) -> {
            if (!keys.contains(key))
                member.keyError("unknown key " + Text.quote(key), Text.suggest(key, keys, "remove it"));
        });
        return this;
    }

    public Json get(String key) {
        Json member = isObject() ? members().get(key) : null;
        return member != null ? member : new Json(source, position, key, null);
    }

    public Json require(String key) {
        Json member = get(key);
        if (isObject() && !member.isPresent()) error(Text.quote(key) + " is missing", "add it to this object");
        return member;
    }

    /** None if it is absent. A null among them is an error, and is left out. */
    @SuppressWarnings("unchecked")
    public List<Json> items() {
        if (!(value instanceof List)) {
            if (isPresent()) wrong("a list", "write it in [ ]");
            return List.of();
        }
        List<Json> items = (List<Json>) value;
        for (Json item : items) {
            if (!item.isPresent()) item.error(Text.quote(name) + " holds a null", "remove it");
        }
        return source.hasProblems() ? items.stream().filter(Json::isPresent).toList() : items;
    }

    public String text(String orElse) {
        if (value instanceof String text) return text;
        if (isPresent()) wrong("text", "write it in double quotes");
        return orElse;
    }

    /** An id, to which the file's own mod is added if it names none. Empty if it is absent or not text. */
    public String id() {
        String id = text("");
        return source.mod == null || !isText() ? id : Ids.qualify(source.mod, id);
    }

    /** One of some names, in any letter case unless two differ only by that. */
    public String oneOf(List<String> names, String orElse) {
        String given = text("");
        List<String> near = names.contains(given)
                ? List.of(given)
                : names.stream().filter(given::equalsIgnoreCase).toList();
        if (isText() && near.size() == 1) return near.get(0);
        if (isText()) error("unknown " + name + " " + this, Text.suggest(given, names, "use one of its constants"));
        return orElse;
    }

    public boolean truth(boolean orElse) {
        if (value instanceof Boolean truth) return truth;
        if (isPresent()) wrong("true or false", "write true or false, without quotes");
        return orElse;
    }

    /** Takes {@code 40.0} and {@code 4e1} as 40, and refuses {@code 1.5}. */
    public long whole(long min, long max, long orElse) {
        if (!isNumber()) return orElse;
        try {
            long whole = new BigDecimal(toString()).longValueExact();
            if (whole >= min && whole <= max) return whole;
        } catch (ArithmeticException | NumberFormatException e) {
            // Not whole, or far out of range: the same message serves.
        }
        wrong(String.format(Locale.ROOT, "a whole number from %,d to %,d", min, max), "write one in that range");
        return orElse;
    }

    public double number(double min, double max, double orElse) {
        if (!isNumber()) return orElse;
        double number = Double.parseDouble(toString());
        if (number >= min && number <= max) return number;
        wrong("a number from " + plain(min) + " to " + plain(max), "write one in that range");
        return orElse;
    }

    private static String plain(double bound) {
        return Math.abs(bound) < 1e9
                ? BigDecimal.valueOf(bound).stripTrailingZeros().toPlainString()
                : "" + bound;
    }

    private boolean isNumber() {
        if (isPresent() && !(value instanceof Numeral)) wrong("a number", "write it like 40 or 1.5, without quotes");
        return value instanceof Numeral;
    }

    private void wrong(String expected, String fix) {
        String found = isObject() ? "an object" : value instanceof List ? "a list" : toString();
        error((name.equals("the file") ? name : Text.quote(name)) + " must be " + expected + ", but is " + found, fix);
    }

    /** Whether the two mean the same, wherever and however they were written. */
    public boolean isSame(Json other) {
        if (value instanceof Numeral a && other.value instanceof Numeral b) {
            return Double.parseDouble(a.text) == Double.parseDouble(b.text);
        }
        if (value instanceof List<?> a && other.value instanceof List<?> b) {
            return a.size() == b.size()
                    && IntStream.range(0, a.size()).allMatch(i -> ((Json) a.get(i)).isSame((Json) b.get(i)));
        }
        if (isObject() && other.isObject()) {
            return members().keySet().equals(other.members().keySet())
                    && members().keySet().stream().allMatch(key -> get(key).isSame(other.get(key)));
        }
        return Objects.equals(value, other.value);
    }

    /** As JSON, whole. */
    public String write() {
        return tree().toString();
    }

    @SuppressWarnings("unchecked")
    private JsonElement tree() {
        if (value instanceof String text) return new JsonPrimitive(text);
        if (value instanceof List) {
            JsonArray array = new JsonArray();
            ((List<Json>) value).forEach(item -> array.add(item.tree()));
            return array;
        }
        JsonObject object = new JsonObject();
        if (isObject()) members().forEach((key, member) -> object.add(key, member.tree()));
        return isObject() ? object : JsonParser.parseString(toString());
    }

    @Override
    public String toString() {
        if (value instanceof Numeral numeral) return numeral.text;
        return value instanceof String text ? Text.quote(text) : String.valueOf(value);
    }
}
