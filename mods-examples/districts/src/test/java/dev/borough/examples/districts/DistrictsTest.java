package dev.borough.examples.districts;

import static dev.borough.harness.CityAssert.assertThat;

import dev.borough.harness.ModTest;
import dev.borough.harness.TestCity;
import org.junit.jupiter.api.Test;

@ModTest
class DistrictsTest {
    @Test
    void aDistrictHasItsOwnStreetLights(TestCity city) {
        city.mapNamed("two_sides");
        assertThat(city).placeholder("base:street_light", 100, 0, 60).picks("base:lantern", 1);
        assertThat(city).placeholder("base:street_light", 200, 0, 60).picks("base:cobra_light", 1);
    }

    @Test
    void thePlayerChoosesItsTheme(TestCity city) {
        city.mapNamed("two_sides").theme("base:north_american").choices("""
            { "settings": { "districts": { "theme": "base:european" } } }""");
        assertThat(city).placeholder("base:street_light", 200, 0, 60).picks("base:lantern", 1);
    }
}
