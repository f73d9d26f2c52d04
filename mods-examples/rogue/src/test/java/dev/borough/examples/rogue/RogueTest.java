package dev.borough.examples.rogue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.borough.harness.ModTest;
import dev.borough.harness.TestCity;
import org.junit.jupiter.api.Test;

@ModTest
class RogueTest {
    @Test
    void itIsRefusedWithTheLineAndTheFix(TestCity city) {
        assertThat(city.check().problems())
                .singleElement()
                .asString()
                .contains("error[structural-change]", "FellSystem.java:21", "frame.commands().destroy(entity)");
    }

    @Test
    void aTestThatStartsACityWithItFails(TestCity city) {
        assertThatThrownBy(() -> city.tick(1))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("structural-change");
    }
}
