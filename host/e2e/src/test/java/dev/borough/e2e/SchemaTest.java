package dev.borough.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import dev.borough.host.game.Report;
import dev.borough.host.game.StartException;
import dev.borough.host.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The schemas and the reader must agree on a file that uses every key, and on every way of spoiling one value in it. */
class SchemaTest extends WithMods {
    /** What a schema cannot know: which ids and components exist, and what a component's fields are. */
    private static final Pattern BEYOND_SCHEMAS =
            Pattern.compile("unknown (prefab|theme|component)|no object has the key|crosses itself");

    private static final Map<String, String> SAMPLES = Map.of(
            "mod", """
    {'$schema': 'x', 'id': 'm', 'version': '1.2', 'name': 'M', 'description': 'd', 'authors': ['a'], 'api': '*',
     'depends': {'base': '*'}, 'optional': {'x': '>=1'}, 'breaks': {'y': '<2'}}""",
            "data", """
    {'themes': [{'id': 't', 'name': 'T', 'extends': 'base:european'}], 'conditions': [{'id': 'c', 'name': 'C'}],
     'prefabs': [{'id': 'a', 'extends': 'base:oak', 'name': 'A', 'tags': ['x'], 'probability': 4, 'variationOf': ['base:bush'],
       'requirements': [['t']], 'components': {},
       'subObjects': [{'prefab': 'base:pine', 'key': 'k', 'position': [1, 2, 3], 'yaw': 1, 'pitch': 2, 'roll': 3}]},
      {'id': 'b', 'variations': ['base:oak', {'prefab': 'base:pine', 'probability': 2}]}],
     'patches': [{'prefab': 'base:bush', 'ifMod': 'base', 'add': {'variations': ['base:oak']}, 'remove': {'tags': ['x']}},
      {'tag': 'conifer', 'set': {'probability': 1, 'name': 'N'}},
      {'prefab': 'base:oak', 'ifMod': 'absent', 'set': {'tags': ['x']}, 'remove': {'variations': ['absent:a']}}]}""",
            "map", """
    {'name': 'n', 'theme': 'base:european', 'sectionSize': 64, 'hills': [{'center': [0, 0], 'radius': 9, 'height': 2}],
     'objects': [{'key': 'k', 'prefab': 'base:oak', 'position': [1, 2, 3], 'yaw': 1, 'pitch': 2, 'roll': 3, 'components': {}},
      {'prefab': 'base:oak', 'owner': 'k', 'nodes': [[0, 0, 0]]}],
     'water': [{'key': 'a', 'prefab': 'base:river', 'points': [[0, 70], [9, 70]], 'width': 2, 'curved': true},
      {'key': 'b', 'prefab': 'base:lake', 'polygon': [[0, 80], [9, 80], [9, 89]]}],
     'roads': [{'key': 'r', 'prefab': 'base:street', 'points': [[0, 40], [9, 40]], 'width': 2, 'curved': false,
      'verge': [{'prefab': 'base:oak', 'side': 'left', 'spacing': 5, 'offset': 1}],
      'lots': [{'prefab': 'base:oak', 'side': 'both', 'width': 4, 'depth': 4, 'offset': 1}]}],
     'scatter': [{'key': 's', 'prefab': 'base:oak', 'count': 2, 'polygon': [[0, 0], [9, 0], [9, 9]], 'curved': false}]}""",
            "lang", "{'base:oak': 'Eiche'}",
            "choices",
                    "{'disabled': ['x'], 'order': ['m'], 'settings': {'x': {'a': 1}}, 'winners': {'f': 'x'}, 'language': 'de'}");

    private static JsonSchema schema(String format) {
        return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
                .getSchema(Project.read(Project.ROOT.resolve("prefab-data/schemas/" + format + ".schema.json")));
    }

    private List<String> errors(String format, String json) {
        Map<String, String> paths =
                Map.of("mod", "mod.json", "data", "data/a.json", "map", "maps/a.json", "lang", "lang/de.json");
        try {
            Report report = format.equals("choices")
                    ? keep(builder().choicesText(json).create()).report()
                    : City.builder()
                            .check(List.of(ModJar.of("m")
                                    .entry(paths.get(format), json.getBytes(UTF_8))
                                    .writeTo(folder)));
            return report.problems().stream()
                    .filter(Problem::isError)
                    .map(Problem::message)
                    .toList();
        } catch (StartException e) {
            return List.of(e.getMessage());
        }
    }

    /** The value with one part dropped, added, or replaced by one of another type or range. */
    private static List<JsonElement> spoilt(JsonElement value) {
        List<JsonElement> all = new ArrayList<>(
                List.of(new JsonPrimitive(true), JsonParser.parseString(value.isJsonArray() ? "{}" : "[]")));
        if (value instanceof JsonPrimitive plain && plain.isNumber())
            Stream.of("-1", "1.5", "1e8", "'1'").forEach(other -> all.add(JsonParser.parseString(other)));
        if (value instanceof JsonObject object) {
            all.add(changed(object, copy -> copy.addProperty("Unknown", 1)));
            for (String key : object.keySet()) {
                all.add(changed(object, copy -> copy.remove(key)));
                spoilt(object.get(key)).forEach(other -> all.add(changed(object, copy -> copy.add(key, other))));
            }
        }
        if (value instanceof JsonArray list) {
            all.add(changed(list, copy -> copy.remove(0)));
            IntStream.range(0, Math.min(3, list.size()))
                    .forEach(i ->
                            spoilt(list.get(i)).forEach(other -> all.add(changed(list, copy -> copy.set(i, other)))));
        }
        return all;
    }

    @SuppressWarnings("unchecked")
    private static <T extends JsonElement> T changed(T value, Consumer<T> change) {
        T copy = (T) value.deepCopy();
        change.accept(copy);
        return copy;
    }

    @ParameterizedTest
    @ValueSource(strings = {"mod", "data", "map", "lang", "choices"})
    void theSchemaAndTheReaderAgree(String format) {
        JsonSchema schema = schema(format);
        JsonElement sample = JsonParser.parseString(ModJar.json(SAMPLES.get(format)));
        assertThat(schema.validate(sample.toString(), InputFormat.JSON)).isEmpty();
        assertThat(errors(format, sample.toString())).isEmpty();
        List<String> disputes = new ArrayList<>();
        for (JsonElement file : spoilt(sample)) {
            Set<?> bySchema = schema.validate(file.toString(), InputFormat.JSON);
            List<String> byReader = errors(format, file.toString());
            if (bySchema.isEmpty() ? !byReader.stream().allMatch(BEYOND_SCHEMAS.asPredicate()) : byReader.isEmpty())
                disputes.add(bySchema + " against " + byReader);
        }
        assertThat(disputes).isEmpty();
    }

    @Test
    void theBaseGamesFilesFitTheSchemas() {
        Map<String, String> formats = Map.of("resources", "mod", "data", "data", "maps", "map");
        assertThat(Project.files(".json", "prefab-data/schemas")
                        .filter(file -> file.startsWith(Project.ROOT.resolve("prefab-data"))))
                .hasSizeGreaterThan(5)
                .allSatisfy(file -> assertThat(schema(formats.get(
                                        file.getParent().getFileName().toString()))
                                .validate(Project.read(file), InputFormat.JSON))
                        .isEmpty());
    }
}
