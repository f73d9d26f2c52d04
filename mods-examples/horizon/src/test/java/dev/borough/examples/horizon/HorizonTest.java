package dev.borough.examples.horizon;

import static dev.borough.harness.CityAssert.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.api.base.Tree;
import dev.borough.api.save.SceneSection;
import dev.borough.examples.horizon.HorizonMod.LoadRadius;
import dev.borough.harness.ModTest;
import dev.borough.harness.TestCity;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

@ModTest
class HorizonTest {
    private static final String MAP = """
        { "objects": [ { "key": "lone", "prefab": "base:oak", "position": [600, 0, 10] } ],
          "scatter": [ { "key": "wood", "prefab": "base:pine", "count": 900, "polygon": [[10, 600], [200, 600], [200, 700]] } ] }""";

    @Test
    void eachSectionsRadiusIsThereWhileItsContentIsNot(TestCity city) {
        List<String> radii = new ArrayList<>();
        city.map(MAP).stream()
                .world()
                .query()
                .read(SceneSection.class)
                .read(LoadRadius.class)
                .build()
                .forEach((section, radius) -> {
                    if (section.index > 0) radii.add(section.state + " " + radius.metres);
                });
        assertThat(radii).containsExactlyInAnyOrder("UNLOADED 900.0", "UNLOADED 300.0");
    }

    @Test
    void atTheSameDistanceOnlyOpenCountryLoads(TestCity city) {
        city.map(MAP).stream().lookAt(0, 0);
        city.tick(10);
        assertThat(city).entity(city.object("lone")).has(Tree.class);
        assertThat(city.objects("base:pine")).isEmpty();
        city.lookAt(0, 400);
        city.tick(10);
        assertThat(city.objects("base:pine")).hasSize(900);
    }
}
