package dev.borough.host.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.api.base.Appearance;
import dev.borough.api.base.Building;
import dev.borough.api.placeholder.SpawnableObjectData;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Prefab edits from code. */
class EditingTest extends WithMods {
    private static final ModJar TREES = ModJar.of("a").data("""
    {'themes': [{'id': 'north'}], 'prefabs': [{'id': 'any', 'variations': []},
      {'id': 'oak', 'tags': ['tree'], 'probability': 30, 'variationOf': ['any'], 'components': {'base:appearance': {'height': 20}, 'base:tree': {}}}]}""");

    private static ModJar editing(String id, String code) {
        return ModJar.of(id).setUp("PrefabEditor p = mod.prefabs();\n" + code, """
    @Component("fuel") public static class Fuel { public float burn = 2; public Entity ash; }
    @Component(value = "fruit", buffer = true) public static class Fruit { public char grade = 'a'; }""");
    }

    private static List<String> facts(City city, String prefab) {
        return city.explain(prefab).fields().stream()
                .map(fact ->
                        fact.field() + " " + fact.value() + " " + fact.mod() + " " + fact.file() + ":" + fact.line())
                .toList();
    }

    @Test
    void codeQueriesAddsCopiesAndEditsAndAttachesItsOwnComponents() {
        City city = sound(scatter("a:any", 20), TREES, editing("m", """
    Entity ash = p.add("ash").info().entity();
    for (PrefabInfo tree : p.all()) if (tree.hasTag("tree")) p.edit(tree.id()).update(Fuel.class, fuel -> fuel.ash = ash);
    p.copy("a:oak", "tall").update(Appearance.class, look -> look.height *= 2).setBuffer(Fruit.class, List.of(new Fruit()))
        .remove(Tree.class).addSubObject("ash", Transform.at(1, 0, 0));
    p.edit("a:any").removeVariation("a:oak").addVariation("tall").addVariation("fir");
    p.add("fir").addRequirement("a:north");"""));
        assertThat(counts(city)).isEqualTo(Map.of("m:tall", 20L, "m:ash", 20L));
        assertThat(objects(city))
                .filteredOn(line -> text(line, "prefab").equals("m:tall"))
                .first()
                .asString()
                .contains("{\"m:fruit\":[{\"grade\":\"a\"}],\"m:fuel\":{\"burn\":2,\"ash\":\"m:ash\"}}");
        assertThat(facts(city, "m:tall"))
                .contains(
                        "components base:appearance height 40.0 m Main.java:4",
                        "probability 30 a a.jar/data/0.json:2",
                        "components base:tree null m Main.java:5");
    }

    @Test
    void editsOfDifferentFieldsAddUpAndOfOneFieldConflict() {
        City city = sound(
                "{}",
                TREES,
                editing("m", "p.edit(\"a:oak\").update(Appearance.class, look -> look.width = 3).setProbability(1);"),
                editing("n", "p.edit(\"a:oak\").update(Appearance.class, look -> look.depth = 4).setProbability(2);"));
        assertThat(city.world().get(city.prefabs().get("a:oak").entity(), Appearance.class))
                .extracting("width", "depth", "height")
                .containsExactly(3f, 4f, 20f);
        assertThat(city.report().problems())
                .singleElement()
                .asString()
                .contains("patch-conflict", "n's 2 wins over 1 from Main.java:2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "p.edit(\"a:oak\").setProbability(-1); | from 0 to 1,000,000",
                "p.edit(\"a:any\").addVariation(\"a:oka\"); | did you mean \"a:oak\"",
                "p.edit(\"a:oak\").addSubObject(\"a:any\", new Transform()); | contains itself",
                "p.edit(\"a:oak\").update(Fuel.class, fuel -> fuel.burn = Float.NaN); | but is NaN",
                "p.edit(\"a:oak\").update(Transform.class, at -> {}); | cannot be set",
                "p.add(\"x\"); p.add(\"x\"); | already defined",
                "PrefabDraft oak = p.edit(\"a:oak\"); mod.systems().add(\"s\", Phase.LOAD, s -> f -> oak.addTag(\"x\")); | only during its own setUp"
            })
    void aBadEditFailsItsModAtItsLineAndLeavesNoTrace(String edit, String message) {
        City city = keep(
                builder(TREES, editing("m", edit)).mapText(scatter("a:any", 5)).create());
        assertThat(states(city)).containsExactly("a loaded", "m failed");
        assertThat(problems(city)).contains("Main.java:2", message);
        assertThat(city.hash()).isEqualTo(sound(scatter("a:any", 5), TREES).hash());
    }

    @Test
    void aHooksTagsCoverWhatALaterModAdds() {
        City city = sound(
                scatter("z:new", 3),
                ModJar.of("h").setUp("mod.placeholders().onCreation(c -> c.veto()).forTags(\"weed\");"),
                editing("z", "p.add(\"new\").addTag(\"weed\");"));
        assertThat(objects(city)).isEmpty();
    }

    @Test
    void editsAreNotMadeTwiceByALoadAndWhatCodeAddedSurvivesIt() {
        ModJar mod = editing(
                "m",
                "PrefabDraft oak = p.edit(\"a:oak\"); oak.setProbability(2 * oak.probability()); p.copy(\"a:oak\", \"own\");");
        City first = sound(scatter("m:own", 5), TREES, mod);
        first.world().add(first.prefabs().get("m:own").entity(), Building.class);
        City city = reload(reload(first, TREES), TREES, mod);
        assertThat(objects(city)).isEqualTo(objects(first));
        assertThat(city.world().get(city.prefabs().get("a:oak").entity(), SpawnableObjectData.class).probability)
                .isEqualTo(60);
        assertThat(city.world().has(city.prefabs().get("m:own").entity(), Building.class))
                .isTrue();
    }

    @Test
    void checkCannotKnowWhatCodeAddsAndOnlyWarnsOfItInAMap() {
        Path mod = editing("m", "p.add(\"own\");")
                .entry("maps/a.json", scatter("own", 1).getBytes(UTF_8))
                .writeTo(folder);
        assertThat(problems(City.builder().check(List.of(mod)))).startsWith("warning[bad-map]");
    }
}
