package dev.borough.examples.alpine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.Owner;
import dev.borough.harness.ModTest;
import dev.borough.harness.TestCity;
import java.util.Map;
import org.junit.jupiter.api.Test;

@ModTest
class AlpineTest {
    @Test
    void larchesJoinEuropeanWoods(TestCity city) {
        assertThat(city.theme("base:european").picks("base:forest_tree", 1000))
                .containsKey("alpine:larch")
                .doesNotContainKey("alpine:stone_pine");
    }

    @Test
    void americanWoodsHaveNoLarches(TestCity city) {
        assertThat(city.theme("base:north_american").picks("base:forest_tree", 1000))
                .isNotEmpty()
                .doesNotContainKey("alpine:larch");
    }

    @Test
    void theValleyIsMostlyChaletsAmongEuropeanHouses(TestCity city) {
        Map<String, Integer> houses = city.theme("alpine:valley").picks("base:house", 1000);
        assertThat(houses).containsKey("base:cottage").doesNotContainKey("base:ranch_house");
        assertThat(houses.get("alpine:chalet")).isGreaterThan(600);
    }

    @Test
    void aChaletComesWithItsWoodpile(TestCity city) {
        Entity chalet = city.place("alpine:chalet", 100, 0, 100);
        Entity woodpile = city.objects("alpine:woodpile").get(0);
        assertThat(city.world().get(woodpile, Owner.class).entity).isEqualTo(chalet);
    }
}
