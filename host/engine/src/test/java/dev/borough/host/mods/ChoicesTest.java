package dev.borough.host.mods;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.borough.api.placeholder.SpawnableObjectData;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import dev.borough.host.game.StartException;
import dev.borough.host.problem.Problem;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChoicesTest extends WithMods {
    private static final String SETTINGS = """
    Settings s = mod.settings();
    mod.log(s.integer("count", 5, 0, %d) + " " + s.number("rate", 0.5, 0, 1) + " " + s.flag("on", true) + " "
        + s.choice("size", Size.SMALL) + " " + s.text("motto", "hi") + " " + s.local().flag("verbose", false));""";

    private static ModJar withSettings(int mostCount) {
        return ModJar.of("m").setUp(SETTINGS.formatted(mostCount), "enum Size { SMALL, LARGE }");
    }

    private static ModJar patching(String id, int probability) {
        return ModJar.of(id).data("{'patches': [{'prefab': 'a:oak', 'set': {'probability': " + probability + "}}]}");
    }

    private CityBuilder choosing(String choices, ModJar... mods) {
        return builder(mods).choicesText(ModJar.json(choices));
    }

    private City choose(String choices, ModJar... mods) {
        return keep(choosing(choices, mods).create());
    }

    @Test
    void aModThatIsOffIsAWarningEvenIfItIsBrokenAndItsDependentsSaySo() {
        City city = choose(
                "{'disabled': ['a', 'removed']}",
                ModJar.of("a").manifest("'version': 'x'"),
                ModJar.of("b").manifest("'depends': {'a': '>=1'}"),
                ModJar.of("c").manifest("'optional': {'a': '*'}"));
        assertThat(states(city)).containsExactly("c loaded", "a disabled", "b skipped");
        assertThat(city.report().problems())
                .extracting(Problem::severity, Problem::message)
                .containsExactly(
                        tuple("warning", "mod \"a\" is switched off"),
                        tuple("error", "Switch a on: b needs a, and a is switched off."));
    }

    @Test
    void listedModsLoadLastAsFarAsDependenciesAllow() {
        City city = choose(
                "{'order': ['c', 'b', 'a']}",
                ModJar.of("a"),
                ModJar.of("b"),
                ModJar.of("c").manifest("'depends': {'b': '*'}"),
                ModJar.of("d"));
        assertThat(states(city)).containsExactly("d loaded", "b loaded", "c loaded", "a loaded");
    }

    @ParameterizedTest
    @CsvSource({"x, 1", "y, 2", "z, 3", "a, 9"})
    void thePlayerChoosesAConflictsWinner(String winner, int probability) {
        City city = choose(
                "{'winners': {'a:oak probability': '" + winner + "'}}",
                ModJar.of("a").data("{'prefabs': [{'id': 'oak', 'probability': 9}]}"),
                patching("x", 1),
                patching("y", 2),
                patching("z", 3));
        assertThat(city.world().get(city.prefabs().get("a:oak").entity(), SpawnableObjectData.class).probability)
                .isEqualTo(probability);
        assertThat(problems(city)).isEmpty();
    }

    @Test
    void otherwiseTheLaterIdWinsWhateverTheFilesAreNamed() {
        for (String name : List.of("1.jar", "z.jar")) {
            City city = start(
                    ModJar.of("a").data("{'prefabs': [{'id': 'oak'}]}"),
                    patching("x", 1).named(name),
                    patching("y", 2));
            assertThat(problems(city)).contains("y's 2 wins over 1", "\"winners\": { \"a:oak probability\": \"x\" }");
        }
    }

    @Test
    void settingsHaveTheirDefaultsOrThePlayersValues() {
        choose("{}", withSettings(9));
        choose(
                "{'settings': {'m': {'count': 9.0, 'rate': 1, 'on': false, 'size': 'large', 'motto': 'yo', 'verbose': true}}}",
                withSettings(9));
        assertThat(log).containsExactly("[m] 5 0.5 true SMALL hi false", "[m] 9 1.0 false LARGE yo true");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'count': 10 | from 0 to 9",
                "'on': 'yes' | true or false",
                "'size': 'larg' | did you mean \"LARGE\"",
                "'rate': [] | must be text, a number"
            })
    void aValueThatTheModDoesNotTakeStopsTheStartWithItsPlace(String choice, String message) {
        assertThatThrownBy(() -> choose("{'settings': {'m': {\n" + choice + "}}}", withSettings(9)))
                .isInstanceOf(StartException.class)
                .hasMessageContainingAll("error[bad-choices]", "the choices:2:", message);
    }

    @Test
    void aBadValueForAModThatFailsAnywayStopsNothing() {
        assertThat(states(choose(
                        "{'settings': {'m': {'on': 3}}}",
                        ModJar.of("m").setUp("mod.settings().flag(\"on\", true); throw new Error();"))))
                .containsExactly("m failed");
    }

    @Test
    void aChoiceThatChangesNothingIsAWarning() {
        assertThat(problems(choose(
                        "{'settings': {'m': {'cuont': 1}}, 'disabled': ['tres'], 'winners': {'a:oak height': 'm'}}",
                        withSettings(9),
                        ModJar.of("trees"))))
                .contains("did you mean \"count\"", "did you mean \"trees\"", "in no conflict over a:oak height")
                .doesNotContain("error");
    }

    @Test
    void aSaveKeepsItsSettingsThroughThePlayersChangesAndTheModsAbsenceAndNarrowing() {
        City city = reload(
                reload(choose("{'settings': {'m': {'count': 8, 'verbose': false}}}", withSettings(9))),
                withSettings(6));
        assertThat(problems(city)).contains("no longer takes the save's count, 8, and uses 5");
        city.save(folder.resolve("city"));
        City again = keep(choosing("{'settings': {'m': {'count': 1, 'verbose': true}}}", withSettings(9))
                .open(folder.resolve("city")));
        assertThat(log).last().isEqualTo("[m] 8 0.5 true SMALL hi true");
        assertThat(problems(again)).contains("keeps the save's count, 8");
    }

    @Test
    void aDefaultOutsideItsRangeFailsTheMod() {
        assertThat(problems(start(withSettings(4))))
                .contains("error[mod-failed]", "the setting count is not from 0 to 4");
    }

    @Test
    void aModReadsItsOwnResources() {
        City city = start(
                ModJar.of("m")
                        .entry("assets/a/b.txt", "hello".getBytes(UTF_8))
                        .setUp(
                                "mod.log(new String(mod.resource(\"a/b.txt\"), java.nio.charset.StandardCharsets.UTF_8)); mod.resource(\"../mod.json\");"));
        assertThat(log).containsExactly("[m] hello");
        assertThat(problems(city)).contains("there is no resource \"../mod.json\"");
    }

    @Test
    void displayNamesFallBackFromRegionToLanguageToTheData() {
        City city = choose(
                "{'language': 'de'}",
                ModJar.of("a")
                        .data("{'prefabs': [{'id': 'oak', 'name': 'Oak'}]}")
                        .entry("lang/de.json", "{\"oak\": \"Eiche\"}".getBytes(UTF_8)),
                ModJar.of("b")
                        .entry(
                                "lang/de_AT.json",
                                "{\"a:oak\": \"Oachn\", \"a:oka\": \"x\", \"absent:elm\": \"y\"}".getBytes(UTF_8)));
        assertThat(Stream.of("de-AT", "DE-ch", "fr").map(city.prefabs().get("a:oak")::name))
                .containsExactly("Oachn", "Eiche", "Oak");
        assertThat(city.explain("a:oak").name()).isEqualTo("Eiche");
        assertThat(city.report().problems())
                .singleElement()
                .asString()
                .contains("warning[unknown-name]", "de_AT.json:1:");
    }
}
