package dev.borough.examples.pollution;

import static dev.borough.harness.CityAssert.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.api.base.Building;
import dev.borough.api.base.Motion;
import dev.borough.api.base.Waypoint;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Grid;
import dev.borough.harness.ModTest;
import dev.borough.harness.TestCity;
import org.junit.jupiter.api.Test;

@ModTest
class PollutionTest {
    private static float pollutionAt(TestCity city, float x, float z) {
        float[] found = new float[1];
        city.world().run(setup -> {
            Grid<PollutionMod.Air> air = setup.readGrid(PollutionMod.Air.class);
            return frame -> found[0] = air.at(x, z).pollution;
        });
        return found[0];
    }

    @Test
    void bunkhousesGrowOnlyWhereTheAirIsFoul(TestCity city) {
        city.place("base:foundry", 200, 0, 200);
        city.tick(1800);
        assertThat(city).placeholder("base:house", 200, 0, 200).picks("pollution:bunkhouse", 1);
        assertThat(city).placeholder("base:house", 900, 0, 900).neverPicks("pollution:bunkhouse");
    }

    @Test
    void treesCleanTheAir(TestCity city) {
        city.map("""
            { "objects": [{ "prefab": "base:foundry", "position": [200, 0, 200] }, { "prefab": "base:foundry", "position": [712, 0, 712] }],
              "scatter": [{ "key": "wood", "prefab": "base:oak", "count": 2000, "polygon": [[600, 600], [820, 600], [820, 820], [600, 820]] }] }""");
        city.tick(1800);
        assertThat(pollutionAt(city, 744, 712)).isPositive().isLessThan(pollutionAt(city, 232, 200) / 2);
    }

    @Test
    void trafficFoulsItsStreet(TestCity city) {
        Entity car = city.place("base:hatchback", 100, 0, 100);
        city.tick(61);
        assertThat(pollutionAt(city, 100, 100)).isZero();

        Waypoint ahead = new Waypoint();
        ahead.x = 900;
        ahead.z = 100;
        city.world().append(car, ahead);
        city.world().add(car, Motion.class);
        city.tick(120);
        assertThat(pollutionAt(city, 130, 100)).isPositive();
    }

    @Test
    void withoutTheModItsHousesStayAndTheTownGoesOn(TestCity city) {
        Entity bunkhouse = city.mapNamed("tiny").place("pollution:bunkhouse", 170, 0, 75);
        city.tick(600);
        city.saveAndReload(same -> same.choices("{ \"disabled\": [\"pollution\"] }"));
        city.tick(3000);
        assertThat(city)
                .entity(bunkhouse)
                .isA("pollution:bunkhouse")
                .has(Building.class, home -> assertThat(home.occupied).isPositive());
    }
}
