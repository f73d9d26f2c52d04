package dev.borough.host.placeholder;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.api.base.Building;
import dev.borough.api.ecs.Query0;
import dev.borough.api.placeholder.CreationDefinition;
import dev.borough.api.placeholder.PickAgain;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HooksTest extends WithMods {
    private static final ModJar TREES = ModJar.of("t").data("""
    {'themes': [{'id': 'south'}],
     'prefabs': [{'id': 'any', 'variations': ['oak', 'pine', 'palm']}, {'id': 'oak'}, {'id': 'pine', 'tags': ['conifer']},
       {'id': 'palm', 'probability': 1000000, 'requirements': [['south']]}, {'id': 'park'}, {'id': 'hut', 'subObjects': [{'prefab': 'oak'}]}]}""");

    private static ModJar hook(String id, String code) {
        return ModJar.of(id).setUp("Placeholders p = mod.placeholders();\n" + code);
    }

    /** The prefabs in the western half, and those in the eastern. */
    private List<Set<String>> halves(ModJar... mods) {
        Map<Boolean, Set<String>> halves = objects(sound(scatter("t:any", 400), mods)).stream()
                .collect(Collectors.partitioningBy(
                        line -> line.getAsJsonArray("position").get(0).getAsFloat() < 500,
                        Collectors.mapping(line -> text(line, "prefab"), toSet())));
        return List.of(halves.get(true), halves.get(false));
    }

    @Test
    void aWeightHookDecidesBySite() {
        assertThat(
                        halves(
                                TREES,
                                hook(
                                        "a",
                                        "p.adjustWeight((site, variation, weight) -> site.x() < 500 && variation.id().equals(\"t:oak\") ? 0 : weight);")))
                .containsExactly(Set.of("t:pine"), Set.of("t:oak", "t:pine"));
    }

    @Test
    void hooksRunInLoadOrderOnEligibleVariationsInTheirScope() {
        sound(
                scatter("t:any", 1),
                TREES,
                hook("b", "p.adjustWeight((s, v, w) -> { mod.log(v.id() + w); return w; });"),
                hook("a", "p.adjustWeight((s, v, w) -> w + 1).forTags(\"conifer\");"));
        assertThat(log).containsExactly("[b] t:oak100", "[b] t:pine101");
    }

    @Test
    void aThemeHookGivesASiteAnotherTheme() {
        assertThat(halves(TREES, hook("a", "p.themeAt(site -> site.x() < 500 ? \"t:south\" : site.theme());")))
                .containsExactly(Set.of("t:palm"), Set.of("t:oak", "t:pine"));
    }

    @Test
    void aConditionDecidesARequirement() {
        ModJar reeds = hook("a", "p.condition(\"wet\", site -> site.x() >= 500);")
                .data(
                        "{'conditions': [{'id': 'wet'}], 'prefabs': [{'id': 'reed', 'probability': 1000000, 'variationOf': ['t:any'], 'requirements': [['wet']]}]}");
        assertThat(halves(TREES, reeds)).containsExactly(Set.of("t:oak", "t:pine"), Set.of("a:reed"));
    }

    @Test
    void aCreationHookCanVetoOrChangeThePrefab() {
        assertThat(
                        halves(
                                TREES,
                                hook(
                                        "a",
                                        "p.onCreation(c -> { if (c.site().x() < 500) c.veto(); else c.setPrefab(mod.prefabs().get(\"t:park\")); }).forPrefabs(\"t:oak\");")))
                .containsExactly(Set.of("t:pine"), Set.of("t:park", "t:pine"));
    }

    @Test
    void aCreationHookCanMoveReseedAndAddToTheObject() {
        City city = sound(
                "{'objects': [{'key': 'k', 'prefab': 't:oak', 'position': [1, 2, 3]}]}",
                TREES,
                hook(
                        "a",
                        "p.onCreation(c -> { c.pose().y = 9; c.setRandomSeed(42); c.commands().add(c.entity(), Tree.class); });"));
        assertThat(object(city, "k").toString()).contains("[1,9,3]", "\"seed\":42", "base:tree");
    }

    @Test
    void aCreationHookSeesEveryObjectWithItsSource() {
        City city = sound(
                "{'objects': [{'prefab': 't:hut'}, {'prefab': 't:any'}]}",
                TREES,
                hook("a", "p.onCreation(c -> mod.log(\"\" + c.source()));"));
        city.world().create(CreationDefinition.of(city.prefabs().get("t:oak").entity()));
        city.tick(1);
        assertThat(log).containsExactly("[a] MAP", "[a] SUB_OBJECT", "[a] PLACEHOLDER", "[a] SYSTEM");
    }

    @Test
    void aSiteTellsItsOwnerAndAreasAndAHookMayLookThemUp() {
        sound("""
    {'objects': [{'key': 'k', 'prefab': 't:oak'}, {'prefab': 't:any', 'position': [5,0,5], 'owner': 'k'},
      {'prefab': 't:park', 'nodes': [[0,0,0],[9,0,0],[9,0,9],[0,0,9]]}, {'prefab': 't:pine', 'nodes': [[20,0,0],[29,0,0],[29,0,9]]}]}""", TREES, hook("a", """
    var refs = p.read(PrefabRef.class); Function<Entity, String> name = e -> mod.prefabs().of(refs.get(e).prefab).id();
    p.themeAt(s -> { mod.log(s.placeholder().id() + " " + name.apply(s.owner()) + " " + s.areas().stream().map(name).toList()); return s.theme(); });"""));
        assertThat(log).containsExactly("[a] t:any t:oak [t:park]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "p.adjustWeight((s, v, w) -> { if (s.x() > 900) throw new IllegalStateException(); return 1; });",
                "p.adjustWeight((s, v, w) -> -1);",
                "p.adjustWeight((s, v, w) -> 1_000_001);",
                "p.themeAt(s -> \"t:nowhere\");",
                "p.onCreation(c -> c.pose().x = Float.NaN);",
                "p.onCreation(c -> c.commands().create(CreationDefinition.of(c.prefab().entity()))).forPrefabs(\"t:oak\");"
            })
    void afterAHookFailsTheCityIsTheOneThatTheOthersMake(String failing) {
        ModJar good = hook("b", "p.adjustWeight((s, v, w) -> w * 2).forTags(\"conifer\");");
        City city = keep(builder(TREES, hook("a", failing), good)
                .mapText(scatter("t:any", 300))
                .create());
        assertThat(states(city)).containsExactly("b loaded", "t loaded", "a failed");
        assertThat(city.hash())
                .isEqualTo(sound(scatter("t:any", 300), TREES, good).hash());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aHookThatNeverStopsCreatingIsStoppedAndOneBesideItIsNot(int each) {
        City city = keep(builder(
                        TREES,
                        hook("a", "p.onCreation(c -> c.commands().add(c.entity(), Tree.class));"),
                        hook(
                                "b",
                                "p.onCreation(c -> c.commands().createMany(" + each
                                        + ", CreationDefinition.of(c.prefab().entity())));"))
                .mapText(scatter("t:oak", 1))
                .create());
        assertThat(states(city)).containsExactly("a loaded", "t loaded", "b failed");
    }

    @Test
    void whatAHookCreatesForASiteThatIsPickedAgainHasItsOwnId() {
        City city = sound(scatter("t:any", 1), TREES, hook("a", """
    int[] turn = {0};
    p.adjustWeight((s, v, w) -> v.id().equals("t:oak") == (turn[0] % 2 == 0) ? 1 : 0);
    p.onCreation(c -> { turn[0]++; c.commands().create(Building.class); });"""));
        for (int i = 0; i < 3; i++) {
            city.world().run(setup -> {
                Query0 all = setup.query().withAll(PrefabRef.class).build();
                return frame -> frame.commands().add(all, PickAgain.class);
            });
            city.frame(0, 0);
        }
        Set<Long> ids = new HashSet<>();
        city.world()
                .query()
                .withAll(Building.class)
                .build()
                .forEach(shed -> ids.add(city.world().stableId(shed)));
        assertThat(ids).hasSize(4);
    }

    @Test
    void whenTheFirstOfThreeHooksThrowsHalfwayTheCityIsTheOneThatTheOtherTwoMake() {
        ModJar first = hook(
                "a",
                "var count = new java.util.concurrent.atomic.AtomicInteger(); p.onCreation(c -> { c.pose().y = 5; c.commands().create(); if (count.incrementAndGet() == 5000) throw new Error(); });");
        ModJar second = hook("b", "p.adjustWeight((s, v, w) -> w + (int) s.x());");
        ModJar third = hook("c", "p.onCreation(c -> c.commands().create(Owner.of(c.entity())));");
        assertThat(keep(builder(TREES, first, second, third)
                                .mapText(scatter("t:any", 10_000))
                                .create())
                        .hash())
                .isEqualTo(sound(scatter("t:any", 10_000), TREES, second, third).hash());
    }

    @Test
    void whatHooksCreateIsTheSameOnAnyNumberOfThreads() {
        CityBuilder builder = builder(
                        TREES,
                        hook(
                                "a",
                                "p.onCreation(c -> { if (c.site().random().chance(0.1)) c.commands().create(Owner.of(c.entity())); });"))
                .mapText(scatter("t:any", 20_000));
        City alone = keep(builder.threads(1).create());
        assertThat(alone.entities()).isGreaterThan(21_000);
        assertThat(keep(builder.threads(8).create()).hash()).isEqualTo(alone.hash());
    }

    @Test
    void laterPicksFollowWhatCodeWritesOnPrefabs() {
        assertThat(halves(TREES, ModJar.of("a").setUp("""
    mod.systems().add("ban", Phase.LOAD, s -> f -> { var never = new SpawnableObjectData(); never.probability = 0;
      f.postUpdateCommands().add(mod.prefabs().get("t:oak").entity(), never); }).before(Steps.PLACEHOLDERS);"""))).containsOnly(Set.of("t:pine"));
    }
}
