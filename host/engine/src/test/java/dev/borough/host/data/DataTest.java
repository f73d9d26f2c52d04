package dev.borough.host.data;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.borough.api.base.Appearance;
import dev.borough.api.placeholder.PlaceholderObjectElement;
import dev.borough.api.placeholder.SpawnableObjectData;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import dev.borough.host.problem.Problem;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataTest extends WithMods {
    private static final ModJar TREES = ModJar.of("trees").data("""
    {'prefabs': [
      {'id': 'any', 'variations': ['oak']},
      {'id': 'oak', 'tags': ['tree'], 'probability': 30, 'variationOf': ['any'],
       'components': {'base:appearance': {'height': 20, 'width': 9}}}]}""");

    private static ModJar patch(String id, String patch) {
        return ModJar.of(id).data("{'patches': [" + patch + "]}");
    }

    private static <T> T of(City city, String prefab, Class<T> component) {
        return city.world().get(city.prefabs().get(prefab).entity(), component);
    }

    private static List<String> variations(City city) {
        return city.world().buffer(city.prefabs().get("trees:any").entity(), PlaceholderObjectElement.class).stream()
                .map(element -> city.prefabs().of(element.prefab).id())
                .toList();
    }

    @Test
    void anHeirHasItsParentsPatchedFieldsButNotItsLists() {
        City city = sound(
                "{}",
                TREES,
                patch("z", "{'prefab': 'trees:oak', 'set': {'probability': 5}}"),
                ModJar.of("m")
                        .data(
                                "{'prefabs': [{'id': 'tall', 'extends': 'trees:oak', 'components': {'base:appearance': {'height': 40}}}]}"));
        assertThat(of(city, "m:tall", Appearance.class))
                .extracting("height", "width")
                .containsExactly(40f, 9f);
        assertThat(of(city, "m:tall", SpawnableObjectData.class).probability).isEqualTo(5);
        assertThat(variations(city)).containsExactly("trees:oak");
    }

    @Test
    void setIsAMergePatchInWhichNullRemoves() {
        City city = sound(
                "{}",
                TREES,
                patch(
                        "z",
                        "{'tag': 'tree', 'set': {'components': {'base:appearance': {'height': null, 'depth': 3}}}}"));
        assertThat(of(city, "trees:oak", Appearance.class))
                .extracting("height", "width", "depth")
                .containsExactly(1f, 9f, 3f);
    }

    @Test
    void aPatchAddsAndRemovesVariationsAndMayWaitForAMod() {
        City city = sound(
                "{}",
                TREES,
                patch(
                        "z",
                        "{'prefab': 'trees:any', 'remove': {'variations': ['trees:oak']}, 'add': {'variations': ['base:nothing']}},"
                                + "{'prefab': 'trees:any', 'add': {'variations': ['snow:fir']}, 'ifMod': 'snow'}"));
        assertThat(variations(city)).containsExactly("base:nothing");
    }

    @Test
    void unrelatedModsThatSetOneFieldConflictAndRelatedOnesDoNot() {
        String set = "{'prefab': 'trees:oak', 'set': {'probability': %d}}";
        City city = sound("{}", TREES, patch("y", set.formatted(1)), patch("z", set.formatted(2)));
        assertThat(of(city, "trees:oak", SpawnableObjectData.class).probability).isEqualTo(2);
        assertThat(problems(city)).contains("warning[patch-conflict]", "\"y\" and \"z\"");
        assertThat(problems(start(
                        TREES,
                        patch("y", set.formatted(1)),
                        patch("z", set.formatted(2)).manifest("'optional': {'y': '*'}"))))
                .isEmpty();
    }

    @Test
    void aTagThatIsNearlyAnothersIsAWarningInDataAndInHooks() {
        City city = sound(
                "{}",
                TREES,
                patch("y", "{'tag': 'tre'}, {'tag': 'glacier'}"),
                ModJar.of("z").setUp("mod.placeholders().onCreation(c -> {}).forTags(\"Tree\");"));
        assertThat(city.report().problems())
                .extracting(Problem::mod, Problem::fix)
                .containsExactly(tuple("y", "did you mean \"tree\"?"), tuple("z", "did you mean \"tree\"?"));
    }

    @Test
    void anHeirKeepsWhatALaterModSetAfterAPatchByTag() {
        ModJar heirs = ModJar.of("m")
                .data(
                        "{'prefabs': [{'id': 'same', 'extends': 'trees:oak'}, {'id': 'own', 'extends': 'trees:oak', 'probability': 90}]}");
        City city = sound(
                "{}",
                TREES,
                heirs,
                patch("y", "{'tag': 'tree', 'set': {'probability': 10}}"),
                patch("z", "{'prefab': 'trees:oak', 'set': {'probability': 50}}"));
        assertThat(Stream.of("m:same", "m:own").map(id -> of(city, id, SpawnableObjectData.class).probability))
                .containsExactly(50, 10);
    }

    @Test
    void aPatchThatSpoilsAnothersPrefabRefusesOnlyItsOwnMod() {
        assertThat(states(start(TREES, patch("z", "{'prefab': 'trees:any', 'set': {'variations': null}}"))))
                .containsExactly("trees loaded", "z refused");
        String chain = IntStream.range(0, 30)
                .mapToObj(i -> "{'id': 'p" + i + "', 'subObjects': [{'prefab': '"
                        + (i == 29 ? "base:nothing" : "p" + (i + 1)) + "'}]}")
                .collect(joining(","));
        assertThat(states(start(
                        TREES,
                        patch("z", "{'prefab': 'trees:oak', 'add': {'subObjects': [{'prefab': 'p0'}]}}")
                                .data("{'prefabs': [" + chain + "]}"))))
                .containsExactly("trees loaded", "z refused");
    }

    @Test
    void aFileAsPeopleSaveItReadsLikeACleanOne() {
        City city = sound(
                "{}",
                ModJar.of("m")
                        .data(
                                "\uFEFF// hello\r\n{'$schema': 'x', /* , */ 'prefabs': [\r\n{'id': 'a', 'name': 'x // ,]', 'probability': 40.0,},],}\r\n"));
        assertThat(of(city, "m:a", SpawnableObjectData.class).probability).isEqualTo(40);
        assertThat(city.prefabs().get("m:a").name()).isEqualTo("x // ,]");
    }

    @Test
    void anAccentIsTheSameHoweverItIsComposed() {
        assertThat(counts(sound(scatter("m:caf\u00e9", 1), ModJar.of("m").data("{'prefabs': [{'id': 'cafe\u0301'}]}"))))
                .containsOnlyKeys("m:caf\u00e9");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'id': 'a', 'probabilty': 1} | 2:13 | did you mean \"probability\"",
                "{'id': 'a', 'id': 'b'} | 2:13 | appears twice",
                "{'id': 'a', 'probability': 1.5} | 2:28 | whole number",
                "{'id': 'a', 'probability': 1000001} | 2:28 | from 0 to 1,000,000",
                "{'id': 'a', 'probability': -1} | 2:28 | from 0 to 1,000,000",
                "{'id': 'a', 'probability': '4'} | 2:28 | must be a number",
                "{'id': 'a', 'extends': 'trees:oka'} | 2:24 | did you mean \"trees:oak\"",
                "{'id': 'a' 'name': 'b'} | 2:12 | put a comma",
                "{'id': 'a', 'variations': ['a']} | 2:28 | contains itself",
                "{'id': 'a', 'subObjects': [{'prefab': 'a'}]} | 2:39 | contains itself",
                "{'id': 'a', 'extends': 'a'} | 2:24 | extends itself",
                "{'id': 'a', 'requirements': [['alps']]} | 2:31 | unknown theme",
                "{'id': 'a', 'components': {'base:building': {'use': 'hom'}}} | 2:53 | did you mean \"HOME\""
            })
    void anErrorGivesItsPlaceAndRefusesOnlyItsMod(String prefab, String place, String message) {
        City city = start(TREES, ModJar.of("m").data("{'prefabs': [\n" + prefab + "]}"));
        assertThat(problems(city)).contains("error[bad-data]", "m.jar/data/0.json:" + place, message);
        assertThat(states(city)).containsExactly("trees loaded", "m refused");
    }

    @Test
    void aListThatNamesWhatAnUpdateRemovedIsOneErrorThatNamesTheList() {
        City city = start(
                TREES,
                ModJar.of("m")
                        .data(
                                "{'prefabs': [{'id': 'wood', 'variations': ['trees:gone']}, {'id': 'heir', 'extends': 'wood'}]}"));
        assertThat(city.report().problems())
                .singleElement()
                .asString()
                .contains("\"trees:gone\" in the variations of m:wood");
    }

    @Test
    void allOfAModsErrorsComeInOneRunAndItLeavesNoTrace() {
        City city = start(
                TREES,
                ModJar.of("m")
                        .data("{'prefabs': [{'id': 'a', 'variationOf': ['trees:any']}, {'id': 'b', 'x': 1}]}")
                        .data("")
                        .entry(
                                "data/latin.json",
                                "{\"prefabs\": [{\"id\": \"é\"}]}".getBytes(StandardCharsets.ISO_8859_1))
                        .data("[".repeat(100)));
        assertThat(problems(city))
                .contains("unknown key \"x\"", "the file is empty", "not UTF-8", "nested more than 64");
        assertThat(variations(city)).containsExactly("trees:oak");
    }

    @Test
    void whatNamesAnAbsentOptionalModIsIgnoredOrNeverHolds() {
        City city = sound(
                scatter("trees:any", 50),
                TREES,
                ModJar.of("m")
                        .manifest("'optional': {'snow': '*'}")
                        .data(
                                "{'prefabs': [{'id': 'fir', 'variationOf': ['snow:any', 'trees:any'], 'requirements': [['snow:winter']]}]}"));
        assertThat(counts(city)).containsOnlyKeys("trees:oak");
    }
}
