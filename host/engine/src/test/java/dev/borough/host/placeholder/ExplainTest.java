package dev.borough.host.placeholder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.borough.api.ecs.Entity;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import dev.borough.host.game.SiteFacts;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ExplainTest extends WithMods {
    private static final ModJar TREES =
            ModJar.of("t").data("""
    {'themes': [{'id': 'south'}], 'conditions': [{'id': 'wet'}], 'prefabs': [
      {'id': 'any', 'variations': [{'prefab': 'oak', 'probability': 50}, 'conifer', 'palm', 'reed', 'barren']},
      {'id': 'conifer', 'variations': ['pine', 'fir']}, {'id': 'barren', 'variations': ['palm']},
      {'id': 'oak'}, {'id': 'pine'}, {'id': 'fir', 'probability': 300},
      {'id': 'palm', 'requirements': [['south']]}, {'id': 'reed', 'requirements': [['wet']]}]}""").setUp("mod.placeholders().condition(\"wet\", site -> false);");

    private SiteFacts explain(String site, ModJar... mods) {
        return keep(builder(mods).mapText(scatter("t:any", 30)).createWatching(site))
                .explainSite();
    }

    @Test
    void askingWhyAnObjectWasPickedStopsNoMod() {
        ModJar fickle = ModJar.of("h").setUp("""
            boolean[] late = {false};
            mod.systems().add("s", Phase.UPDATE, s -> f -> late[0] = true);
            mod.placeholders().adjustWeight((s, v, w) -> { if (late[0]) throw new Error(); return w; });""");
        City city = sound(scatter("t:any", 1), TREES, fickle);
        Entity tree =
                city.find(Long.parseUnsignedLong(picks(city).keySet().iterator().next(), 16));
        assertThat(city.inspector().whyPicked(tree)).isPresent();
        city.tick(1);
        assertThat(city.inspector().whyPicked(tree)).isEmpty();
        assertThat(states(city)).contains("h loaded");
    }

    @Test
    void aHookThatHangsWhenAskedWhyIsStoppedAndNamed() {
        ModJar spinner = ModJar.of("h").setUp("""
            boolean[] late = {false};
            mod.systems().add("s", Phase.UPDATE, s -> f -> late[0] = true);
            mod.placeholders().adjustWeight((s, v, w) -> { while (late[0]) w++; return w; });""");
        City city = keep(builder(TREES, spinner)
                .mapText(scatter("t:any", 1))
                .timeout(Duration.ofMillis(300))
                .create());
        city.tick(1);
        Entity tree =
                city.find(Long.parseUnsignedLong(picks(city).keySet().iterator().next(), 16));
        assertThat(city.inspector().whyPicked(tree)).isEmpty();
        assertThat(problems(city)).contains("mod-timeout", "\"h\"", "adjustWeight");
        assertThat(city.inspector().whyPicked(tree)).isPresent();
    }

    @Test
    void eachCandidateHasItsUnmetRequirementOrItsWeightsAndChance() {
        SiteFacts site = explain(
                "s#3",
                TREES,
                ModJar.of("h").setUp("mod.placeholders().adjustWeight((s, v, w) -> 6 * w).forPrefabs(\"t:oak\");"));
        List<SiteFacts.Variation> candidates = site.picks().get(0).candidates();
        assertThat(candidates)
                .extracting("prefab", "unmet", "chance")
                .containsExactly(
                        tuple("t:oak", null, 0.75),
                        tuple("t:conifer", null, 0.25),
                        tuple("t:barren", "none of its own variations could win", 0.0),
                        tuple("t:palm", "requires t:south", 0.0),
                        tuple("t:reed", "requires t:wet", 0.0));
        assertThat(candidates.get(0).weights())
                .containsExactly(
                        new SiteFacts.Weight(50, "t", "t.jar/data/0.json:2"),
                        new SiteFacts.Weight(300, "h", "adjustWeight hook"));
    }

    @Test
    void theWinnerThatItNamesIsTheObjectThatStandsThere() {
        CityBuilder builder = builder(TREES).mapText(scatter("t:any", 30));
        Map<String, String> picks = picks(keep(builder.create()));
        assertThat(picks).containsValues("t:oak", "t:pine", "t:fir").allSatisfy((id, prefab) -> {
            SiteFacts site = keep(builder.createWatching(id)).explainSite();
            assertThat(site.picks())
                    .last()
                    .extracting(SiteFacts.Pick::winner)
                    .isEqualTo(prefab)
                    .isEqualTo(site.result());
        });
    }

    @Test
    void whatOtherHooksDidIsTold() {
        SiteFacts site = explain(
                "s#0",
                TREES,
                ModJar.of("h")
                        .setUp(
                                "mod.placeholders().themeAt(s -> \"t:south\"); mod.placeholders().onCreation(c -> { c.setPrefab(mod.prefabs().get(\"t:reed\")); c.veto(); });"));
        assertThat(site.changes())
                .containsExactly(
                        "mod h set the theme to t:south",
                        "mod h changed the prefab to t:reed",
                        "mod h vetoed the t:reed");
        assertThat(site.result()).isNull();
    }
}
