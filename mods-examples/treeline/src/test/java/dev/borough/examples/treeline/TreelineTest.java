package dev.borough.examples.treeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.borough.api.base.Tree;
import dev.borough.harness.ModTest;
import dev.borough.harness.TestCity;
import java.util.Map;
import org.junit.jupiter.api.Test;

@ModTest
class TreelineTest {
    @Test
    void theValleyKeepsItsBroadleaves(TestCity city) {
        assertThat(city.picks("base:forest_tree", 500, 0, 0, 0)).containsKeys("base:oak", "base:pine");
    }

    @Test
    void onlyConifersGrowHalfwayUp(TestCity city) {
        assertThat(city.picks("base:forest_tree", 500, 0, 300, 0).keySet())
                .isNotEmpty()
                .allMatch(id -> city.prefabs().get(id).hasTag("conifer"));
    }

    @Test
    void treesNearTheLineAreStuntedForGood(TestCity city) {
        city.picks("base:forest_tree", 500, 0, 500, 0);
        city.tick(60);
        assertThat(city.objects("base:pine"))
                .isNotEmpty()
                .allSatisfy(pine ->
                        assertThat(city.world().get(pine, Tree.class).growth).isCloseTo(0.6f, within(1e-6f)));
    }

    @Test
    void aboveTheLineThereIsRockAndBareGround(TestCity city) {
        Map<String, Integer> picks = city.picks("base:forest_tree", 500, 0, 700, 0);
        assertThat(picks.keySet()).allMatch(id -> city.prefabs().get(id).hasTag("rock"));
        assertThat(picks.values().stream().mapToInt(count -> count).sum()).isBetween(200, 300);
    }

    @Test
    void aPlantedPineStaysAtAnyHeight(TestCity city) {
        assertThat(city.prefabOf(city.place("base:pine", 0, 900, 0))).isEqualTo("base:pine");
    }
}
