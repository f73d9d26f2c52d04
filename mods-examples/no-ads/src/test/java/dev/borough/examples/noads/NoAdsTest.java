package dev.borough.examples.noads;

import static dev.borough.harness.CityAssert.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.harness.ModTest;
import dev.borough.harness.TestCity;
import org.junit.jupiter.api.Test;

@ModTest
class NoAdsTest {
    @Test
    void streetsKeepTheirBenchesAndLoseTheirAds(TestCity city) {
        assertThat(city.picks("base:street_furniture", 500))
                .containsKey("base:bench")
                .doesNotContainKeys("base:billboard", "base:poster_column");
    }

    @Test
    void withoutTheModTheyHaveAds(TestCity city) {
        city.choices("{ \"disabled\": [\"no-ads\"] }");
        assertThat(city.picks("base:street_furniture", 500)).containsKeys("base:billboard", "base:poster_column");
    }

    @Test
    void onlyThePlayerMayPutOneUp(TestCity city) {
        assertThat(city).entity(city.place("base:billboard", 0, 0, 0)).isGone();
        assertThat(city).entity(city.build("base:billboard", 0, 0)).isA("base:billboard");
    }
}
