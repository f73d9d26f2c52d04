package mods.starter;

import static dev.borough.harness.CityAssert.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.api.ecs.Entity;
import dev.borough.harness.ModTest;
import dev.borough.harness.TestCity;
import org.junit.jupiter.api.Test;

@ModTest
class MainTest {
    @Test
    void pinkTreesGrowInTheLowlands(TestCity city) {
        assertThat(city.picks("base:forest_tree", 200)).containsKey("starter:pink_tree");
    }

    @Test
    void noneGrowsHighUp(TestCity city) {
        assertThat(city).placeholder("base:forest_tree", 0, 500, 0).neverPicks("starter:pink_tree");
    }

    @Test
    void theBlossomFalls(TestCity city) {
        Entity tree = city.place("starter:pink_tree", 0, 0, 0);
        city.tick(30);
        assertThat(city).entity(tree).has(Blossom.class);
        city.tick(300);
        assertThat(city).entity(tree).lacks(Blossom.class);
    }
}
