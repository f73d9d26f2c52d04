package dev.borough.host.mods;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.borough.host.json.Json;
import dev.borough.host.json.JsonInput;
import dev.borough.host.json.Source;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Place;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the player has chosen: mods that are off, their order and settings, and the winners of conflicts. */
public final class Choices {
    /** Its name in a mods folder. */
    public static final String FILE = "choices.json";

    private static final Set<String> KEYS = Set.of("$schema", "disabled", "order", "settings", "winners", "language");

    public static final Choices NONE = ofText("{}");

    private final Json json;
    private final Map<String, Json> disabled = new LinkedHashMap<>();
    private final Map<String, Json> order = new LinkedHashMap<>();
    private final Map<String, Integer> ranks = new HashMap<>();

    private Choices(Json json) {
        this.json = json.only(KEYS);
        json.get("disabled").items().forEach(id -> disabled.put(id.text(""), id));
        json.get("order").items().forEach(id -> order.put(id.text(""), id));
        order.keySet().forEach(id -> ranks.put(id, ranks.size()));
        for (Json ofMod : json.get("settings").members().values()) {
            ofMod.members().values().stream()
                    .filter(value -> value.isObject() || value.isList())
                    .forEach(value -> value.error(
                            "a setting must be text, a number, true or false", "see borough mods for what it takes"));
        }
        winners().values().forEach(winner -> winner.text(""));
        language();
        Json base = disabled.get(Ids.BASE);
        if (base != null) base.error("the base game cannot be switched off", "remove it from this list");
    }

    /** @throws ProblemException with all that is wrong with the file */
    public static Choices read(Path file) {
        return read(file.toString(), () -> Files.newInputStream(file));
    }

    public static Choices ofText(String json) {
        return read("the choices", () -> new ByteArrayInputStream(json.getBytes(UTF_8)));
    }

    private static Choices read(String name, JsonInput.Bytes in) {
        Source source = new Source(name, null, Code.BAD_CHOICES);
        Optional<Choices> choices =
                JsonInput.read(source, in, JsonInput.MOST_BYTES, Map.of()).map(Choices::new);
        source.requireSound();
        return choices.orElseThrow();
    }

    /** The same, with one more mod switched off. */
    public Choices without(String mod) {
        Choices fewer = new Choices(json);
        fewer.disabled.putIfAbsent(mod, Json.of(new Source("the purge", null, Code.BAD_CHOICES), 0, "disabled", mod));
        return fewer;
    }

    /** Where the mod is switched off, if it is. */
    Optional<Place> disabling(String mod) {
        return Optional.ofNullable(disabled.get(mod)).map(Json::place);
    }

    /** A mod that is not listed has -1, and so comes before those that are. */
    int rank(String mod) {
        return ranks.getOrDefault(mod, -1);
    }

    /** An object, which may be absent. */
    public Json settings(String mod) {
        return json.get("settings").get(mod);
    }

    /** By field, as a conflict's warning names it. */
    public Map<String, Json> winners() {
        return json.get("winners").members();
    }

    /** Empty for the names that the data itself gives. */
    public String language() {
        return json.get("language").text("");
    }

    /** For a new try at a start, in which the mod that did not take a value may be left out. */
    public void startOver() {
        json.source.forgetProblems();
    }

    /** Fails if a setting has turned out to have a value that its mod does not take. */
    public void requireSound() {
        json.source.requireSound();
    }

    /** An id of no installed mod may be of one that was removed, so only one that is nearly another's is worth a warning. */
    Stream<Problem> misspelt(Set<String> installed) {
        return Stream.of(disabled, order, json.get("settings").members())
                .flatMap(ids -> ids.entrySet().stream())
                .filter(named -> !installed.contains(named.getKey()))
                .flatMap(named -> Text.nearest(named.getKey(), installed).stream()
                        .map(near -> Problem.warning(
                                        Code.BAD_CHOICES, "no mod " + Text.quote(named.getKey()) + " is installed")
                                .at(named.getValue().place())
                                .withFix("did you mean " + Text.quote(near) + "?")));
    }
}
