package dev.borough.examples.windfall;

import static dev.borough.harness.CityAssert.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.api.ecs.Entity;
import dev.borough.harness.ModTest;
import dev.borough.harness.TestCity;
import org.junit.jupiter.api.Test;

@ModTest
class WindfallTest {
    @Test
    void everyAppleFallsInTheEnd(TestCity city) {
        Entity tree = city.place("base:apple", 0, 0, 0);
        city.tick(30 * 300);
        assertThat(city)
                .entity(tree)
                .has(Fruit.class, fruit -> assertThat(fruit.fallen).isEqualTo(20));
    }
}
