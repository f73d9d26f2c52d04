package dev.borough.examples.snowfall;

import static dev.borough.harness.CityAssert.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.api.base.Look;
import dev.borough.api.ecs.Entity;
import dev.borough.harness.ModTest;
import dev.borough.harness.TestCity;
import org.junit.jupiter.api.Test;

@ModTest
class SnowfallTest {
    @Test
    void snowMeltsInTheValley(TestCity city) {
        Entity oak = city.place("base:oak", 0, 10, 0);
        city.world().add(oak, Snow.of(0.1f));
        city.tick(200);
        assertThat(city).entity(oak).has(Snow.class).has(Look.class);
        city.tick(200);
        assertThat(city).entity(oak).lacks(Snow.class).lacks(Look.class);
    }

    @Test
    void aNewCityStartsWithSnowOnItsHeights(TestCity city) {
        city.map("""
                { "objects": [
                  { "key": "high", "prefab": "base:pine", "position": [0, 700, 0] },
                  { "key": "low", "prefab": "base:pine", "position": [0, 100, 0] } ] }""");
        assertThat(city.world().get(city.object("high"), Snow.class).depth).isEqualTo(2);
        assertThat(city).entity(city.object("low")).lacks(Snow.class);
    }

    @Test
    void thePlayerCanLowerTheSnowline(TestCity city) {
        city.choices("{ \"settings\": { \"snowfall\": { \"snowline\": 50 } } }");
        Entity pine = city.place("base:pine", 0, 100, 0);
        city.tick(1);
        assertThat(city).entity(pine).has(Snow.class);
    }

    @Test
    void aSaveKeepsTheSnowAndItsTintComesBack(TestCity city) {
        Entity pine = city.place("base:pine", 0, 700, 0);
        city.tick(1);
        city.place("base:pine", 5, 700, 0);
        String hash = city.hash();
        city.saveAndReload();
        assertThat(city.hash()).isEqualTo(hash);
        assertThat(city).entity(pine).has(Snow.class).has(Look.class);
    }
}
