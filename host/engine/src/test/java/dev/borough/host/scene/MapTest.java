package dev.borough.host.scene;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import dev.borough.host.game.StartException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapTest extends WithMods {
    private static final ModJar THINGS = ModJar.of("m")
            .data("{'prefabs': [{'id': 'oak'}, {'id': 'pine'}, {'id': 'any', 'variations': ['oak', 'pine']}]}");

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'prefab': 'm:oka'} | did you mean \"m:oak\"",
                "{'key': 'a', 'prefab': 'm:oak'}, {'key': 'a', 'prefab': 'm:oak'} | already used on line 2",
                "{'prefab': 'm:oak', 'owner': 'nobody'} | no object has the key",
                "{'key': 'a', 'prefab': 'm:oak', 'owner': 'b'}, {'key': 'b', 'prefab': 'm:any', 'owner': 'a'} | \"a\" > \"b\" > \"a\"",
                "{'prefab': 'm:oak', 'position': [1, 2]} | needs 3 numbers",
                "{'prefab': 'm:oak', 'position': [1e9, 0, 0]} | a number from"
            })
    void aBadMapIsRefusedWithItsLine(String objects, String message) {
        assertThatThrownBy(() -> sound("{'objects': [\n" + objects + "]}", THINGS))
                .isInstanceOf(StartException.class)
                .hasMessageContainingAll("error[bad-map]", "the map:2:", message);
    }

    @Test
    void checkingAModReadsItsMaps() {
        Path mod = ModJar.of("m")
                .entry("maps/a.json", "{\"objects\": [{\"prefab\": \"oka\"}]}".getBytes(UTF_8))
                .writeTo(folder);
        assertThat(problems(City.builder().check(List.of(mod)))).contains("error[bad-map]", "m.jar/maps/a.json:1:25");
    }

    @Test
    void aScatterPastTheLimitIsRefusedBeforeItIsMade() {
        assertThatThrownBy(() -> sound(scatter("m:oak", 10_000_001), THINGS)).hasMessageContaining("10,000,000");
    }

    @Test
    void theOrderOfObjectsDoesNotMatterAndTwinsAreTwo() {
        List<String> objects = new ArrayList<>(List.of(
                "{'prefab': 'm:any'}",
                "{'prefab': 'm:any'}",
                "{'key': 'k', 'prefab': 'm:oak'}",
                "{'prefab': 'm:any', 'owner': 'k', 'position': [1,2,3]}"));
        City first = sound("{'objects': " + objects + "}", THINGS);
        Collections.reverse(objects);
        assertThat(sound("{'objects': " + objects + "}", THINGS).hash()).isEqualTo(first.hash());
        assertThat(picks(first)).hasSize(4);
    }

    @Test
    void aLargerScatterKeepsThePointsOfASmallerOne() {
        assertThat(objects(sound(scatter("m:any", 200), THINGS)))
                .hasSize(200)
                .containsAll(objects(sound(scatter("m:any", 100), THINGS)));
    }

    @Test
    void aScatterStaysInsideItsPolygonAndOffTheWater() {
        City city = sound("""
    {'water': [{'key': 'w', 'prefab': 'm:pine', 'polygon': [[0,0],[20,0],[20,100],[0,100]]}],
     'scatter': [{'key': 's', 'prefab': 'm:oak', 'count': 500, 'polygon': [[0,0],[100,0],[0,100]]}]}""", THINGS);
        assertThat(objects(city))
                .filteredOn(line -> line.has("position"))
                .hasSize(500)
                .allSatisfy(line -> {
                    float x = line.getAsJsonArray("position").get(0).getAsFloat();
                    assertThat(x)
                            .isBetween(
                                    20f,
                                    100 - line.getAsJsonArray("position").get(2).getAsFloat());
                });
    }

    @Test
    void anObjectsLineHasItsPoseAndComponents() {
        JsonObject line = object(
                sound(
                        "{'objects': [{'key': 'k', 'prefab': 'm:any', 'position': [12, 0.5, 24], 'yaw': 90, 'components': {'base:tree': {'growth': 0.25}}}]}",
                        THINGS),
                "k");
        assertThat(line.toString())
                .contains("\"position\":[12,0.5,24],\"yaw\":90", "\"components\":{\"base:tree\":{\"growth\":0.25,");
    }
}
