package dev.borough.host.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import dev.borough.api.Settings;
import dev.borough.host.game.action.Input;
import dev.borough.host.json.Json;
import dev.borough.host.json.JsonInput;
import dev.borough.host.json.Source;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One mod's settings in one city. A value is the one that the player has just changed it to, or else the save's, or else the player's, or else the default. */
final class ModSettings {
    private static final Gson GSON = new Gson();

    private final String mod;
    private final Json chosen;
    private final Map<String, String> saved;
    private final Map<String, String> changed;
    private final Runnable requireSetUp;
    private final Map<String, ModInfo.Setting> declared = new LinkedHashMap<>();
    private final List<Problem> warnings = new ArrayList<>();

    /** @param saved the city's values as JSON, by {@code <mod id>:<name>}, to which this adds
     * @param changed values in the same form, which take the place of those */
    ModSettings(
            String mod, Json chosen, Map<String, String> saved, Map<String, String> changed, Runnable requireSetUp) {
        this.changed = changed;
        this.mod = mod;
        this.chosen = chosen;
        this.saved = saved;
        this.requireSetUp = requireSetUp;
    }

    List<ModInfo.Setting> declared() {
        return List.copyOf(declared.values());
    }

    /** Complete once the mod has been set up. */
    Stream<Problem> warnings() {
        return Stream.concat(
                warnings.stream(),
                chosen.members().entrySet().stream()
                        .filter(choice -> !declared.containsKey(choice.getKey()))
                        .map(choice -> warning("has no setting " + Text.quote(choice.getKey()))
                                .at(choice.getValue().place())
                                .withFix(Text.suggest(choice.getKey(), declared.keySet(), "remove it"))));
    }

    private Problem warning(String deed) {
        return Problem.warning(Code.UNUSED_SETTING, "mod " + Text.quote(mod) + " " + deed)
                .by(mod);
    }

    /** @param read gives the default for a value that is absent or, having reported it, bad */
    private <T> T declare(Input input, T byDefault, String takes, boolean isLocal, Function<Json, T> read) {
        requireSetUp.run();
        String name = input.name();
        if (!Ids.isName(name))
            throw new IllegalArgumentException("a setting cannot be named " + Text.quote(name) + ": " + Ids.NAME_RULE);
        if (declared.containsKey(name))
            throw new IllegalArgumentException("the setting " + name + " is declared twice");
        Json choice = chosen.get(name);
        T value = read.apply(choice);
        String from = choice.isPresent() ? "player" : "default";
        Source change = new Source("the change", mod, Code.BAD_CHOICES);
        T wanted = Optional.ofNullable(changed.get(mod + ":" + name))
                .flatMap(json -> JsonInput.read(change, json.getBytes(UTF_8)))
                .map(read)
                .orElse(null);
        if (change.hasProblems()) {
            warnings.add(
                    warning("keeps its " + name + ", which must be " + takes).withFix("give it such a value"));
        } else if (wanted != null) {
            value = wanted;
            from = "player";
            saved.remove(mod + ":" + name);
        }
        String stored = isLocal ? null : saved.putIfAbsent(mod + ":" + name, GSON.toJson(plain(value)));
        if (stored != null) {
            Source source = new Source("the save", mod, Code.BAD_SAVE);
            T kept = JsonInput.read(source, stored.getBytes(UTF_8)).map(read).orElse(byDefault);
            if (source.hasProblems()) {
                warnings.add(warning("no longer takes the save's " + name + ", " + stored + ", and uses " + plain(kept))
                        .withFix("nothing; the save keeps its value"));
            } else if (choice.isPresent() && !kept.equals(value)) {
                warnings.add(warning("keeps the save's " + name + ", " + stored)
                        .at(choice.place())
                        .withFix("nothing; your choice holds for new cities"));
            }
            value = kept;
            from = source.hasProblems() ? "default" : "save";
        }
        declared.put(name, new ModInfo.Setting(name, plain(value), plain(byDefault), takes, from, input));
        return value;
    }

    private static Input input(
            String name, Input.Type type, Object byDefault, Input.@Nullable Bounds range, List<String> choices) {
        return new Input(name, type, plain(byDefault), range, choices, "");
    }

    private static Object plain(Object value) {
        return value instanceof Enum<?> constant ? constant.name() : value;
    }

    private static String range(String name, Number byDefault, Number min, Number max) {
        double value = byDefault.doubleValue();
        if (min.doubleValue() <= value && value <= max.doubleValue() && Double.isFinite(value))
            return "from " + min + " to " + max;
        throw new IllegalArgumentException("the default of the setting " + name + " is not from " + min + " to " + max);
    }

    Settings view(boolean isLocal) {
        return new Settings() {
            @Override
            public int integer(String name, int byDefault, int min, int max) {
                return declare(
                        input(name, Input.Type.WHOLE, byDefault, new Input.Bounds(min, max), List.of()),
                        byDefault,
                        "a whole number " + range(name, byDefault, min, max),
                        isLocal,
                        json -> (int) json.whole(min, max, byDefault));
            }

            @Override
            public double number(String name, double byDefault, double min, double max) {
                Input.Bounds bounds = new Input.Bounds(min, max);
                return declare(
                        input(name, Input.Type.NUMBER, byDefault, bounds, List.of()),
                        byDefault,
                        "a number " + range(name, byDefault, min, max),
                        isLocal,
                        json -> json.number(bounds.min(), bounds.max(), byDefault));
            }

            @Override
            public boolean flag(String name, boolean byDefault) {
                return declare(
                        input(name, Input.Type.FLAG, byDefault, null, List.of()),
                        byDefault,
                        "true or false",
                        isLocal,
                        json -> json.truth(byDefault));
            }

            @Override
            public <E extends Enum<E>> E choice(String name, E byDefault) {
                Class<E> type = byDefault.getDeclaringClass();
                List<String> names =
                        Stream.of(type.getEnumConstants()).map(Enum::name).toList();
                return declare(
                        input(name, Input.Type.CHOICE, byDefault, null, names),
                        byDefault,
                        "one of " + String.join(", ", names),
                        isLocal,
                        json -> Enum.valueOf(type, json.oneOf(names, byDefault.name())));
            }

            @Override
            public String text(String name, String byDefault) {
                return declare(
                        input(name, Input.Type.TEXT, byDefault, null, List.of()),
                        requireNonNull(byDefault),
                        "text",
                        isLocal,
                        json -> json.text(byDefault));
            }

            @Override
            public Settings local() {
                return view(true);
            }
        };
    }
}
