package dev.borough.host.placeholder;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.api.ecs.Query0;
import dev.borough.api.placeholder.PickAgain;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PickTest extends WithMods {
    private static final ModJar TREES = ModJar.of("t").data("""
    {'themes': [{'id': 'north'}, {'id': 'south'}, {'id': 'arctic', 'extends': 'north'}],
     'prefabs': [{'id': 'any', 'variations': ['oak', 'pine', {'prefab': 'elm', 'probability': 50}, 'dead', 'oak']},
       {'id': 'oak'}, {'id': 'pine', 'probability': 250}, {'id': 'elm', 'probability': 7}, {'id': 'dead', 'probability': 0}]}""");

    private static ModJar with(String prefabs) {
        return ModJar.of("x").data("{'prefabs': [" + prefabs + "]}");
    }

    /** The limit is chi-square's for two degrees of freedom and p = 1e-4. */
    @Test
    void picksMatchTheirWeights() {
        Map<String, Long> counts = counts(sound(scatter("t:any", 40_000), TREES));
        Map<String, Integer> expected = Map.of("t:oak", 10_000, "t:pine", 25_000, "t:elm", 5000);
        assertThat(counts).containsOnlyKeys(expected.keySet());
        assertThat(expected.keySet().stream()
                        .mapToDouble(id -> Math.pow((double) counts.get(id) - expected.get(id), 2) / expected.get(id))
                        .sum())
                .isLessThan(18.4);
    }

    @Test
    void weightsWhoseSumIsPastAnIntGiveTheRightOdds() {
        String many = IntStream.range(0, 4500)
                .mapToObj(i -> "{'id': '%s%d', 'probability': %d, 'variationOf': ['any']}"
                        .formatted(i < 3000 ? "a" : "b", i, i < 3000 ? 1_000_000 : 500_000))
                .collect(joining(","));
        assertThat(objects(sound(scatter("x:any", 2000), with("{'id': 'any', 'variations': []}," + many))))
                .hasSize(2000)
                .filteredOn(line -> text(line, "prefab").startsWith("x:b"))
                .hasSizeBetween(330, 470);
    }

    @Test
    void picksFollowTheSeedAndNotTheThreads() {
        CityBuilder builder = builder(TREES).mapText(scatter("t:any", 20_000));
        Map<String, String> alone = picks(keep(builder.threads(1).create()));
        assertThat(picks(keep(builder.threads(8).create()))).isEqualTo(alone);
        assertThat(picks(keep(builder.seed(1).create()))).isNotEqualTo(alone).containsOnlyKeys(alone.keySet());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'prefabs': [{'id': 'fir', 'variationOf': ['t:any']}] | x:fir",
                "'patches': [{'prefab': 't:oak', 'set': {'probability': 300}}] | t:oak",
                "'patches': [{'prefab': 't:any', 'remove': {'variations': ['t:pine']}}] | t:pine"
            })
    void changingOneVariationMovesOnlyPicksToOrFromIt(String change, String variation) {
        Map<String, String> before = picks(sound(scatter("t:any", 3000), TREES));
        Map<String, String> after =
                picks(sound(scatter("t:any", 3000), TREES, ModJar.of("x").data("{" + change + "}")));
        assertThat(before.keySet())
                .filteredOn(site -> !before.get(site).equals(after.get(site)))
                .hasSizeGreaterThan(300)
                .allMatch(site ->
                        before.get(site).equals(variation) || after.get(site).equals(variation));
    }

    @Test
    void aModThatOnlyAddsAnUnpickedPrefabLeavesTheHash() {
        assertThat(sound(scatter("t:any", 100), TREES, ModJar.of("a").setUp("").data("{'prefabs': [{'id': 'first'}]}"))
                        .hash())
                .isEqualTo(sound(scatter("t:any", 100), TREES).hash());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "[] | t:south | true",
                "[['t:north']] | t:south | false",
                "[['t:north']] | t:arctic | true",
                "[['t:arctic']] | t:north | false",
                "[['t:north', 't:south']] | t:south | true",
                "[['t:north'], ['t:south']] | t:south | false",
                "[['t:north'], ['t:south', 't:arctic']] | t:arctic | true"
            })
    void everyGroupNeedsOneMemberThatHolds(String requirements, String theme, boolean eligible) {
        ModJar fir = with("{'id': 'fir', 'variationOf': ['t:any'], 'requirements': " + requirements + "}");
        assertThat(counts(keep(builder(TREES, fir)
                                .mapText(scatter("t:any", 100))
                                .theme(theme)
                                .create()))
                        .containsKey("x:fir"))
                .isEqualTo(eligible);
    }

    @Test
    void aNestedListIsPickedFromAgainUnlessNothingInItCouldWin() {
        City city = sound(
                scatter("x:outer", 300),
                TREES,
                with(
                        "{'id': 'outer', 'variations': ['t:any', 'barren']}, {'id': 'barren', 'probability': 9999, 'variations': ['t:dead']}"));
        assertThat(counts(city)).containsOnlyKeys("t:oak", "t:pine", "t:elm");
        assertThat(objects(city)).hasSize(300);
    }

    @Test
    void sitesLeftEmptyAreOneWarningUnlessNothingWasMeant() {
        assertThat(problems(sound(scatter("x:none", 30), TREES, with("{'id': 'none', 'variations': ['t:dead']}"))))
                .containsOnlyOnce("x:none left 30 sites empty");
        City meant = sound(scatter("x:none", 30), with("{'id': 'none', 'variations': ['base:nothing']}"));
        assertThat(problems(meant)).isEmpty();
        assertThat(objects(meant)).isEmpty();
    }

    @Test
    void loadingASaveResolvesNothingAgainButAModMayAsk() {
        ModJar fir = with("{'id': 'fir', 'probability': 400, 'variationOf': ['t:any']}");
        City first = sound(scatter("t:any", 200), TREES);
        City city = reload(first, TREES, fir);
        assertThat(picks(city)).isEqualTo(picks(first));
        city.world().run(setup -> {
            Query0 all = setup.query().withAll(PrefabRef.class).build();
            return frame -> frame.commands().add(all, PickAgain.class);
        });
        city.tick(1);
        assertThat(picks(city)).isEqualTo(picks(sound(scatter("t:any", 200), TREES, fir)));
    }
}
