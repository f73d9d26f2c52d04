package dev.borough.examples.smog;

import static dev.borough.harness.CityAssert.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.api.base.Tree;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.World;
import dev.borough.api.placeholder.Transform;
import dev.borough.examples.smog.SmogMod.Chimney;
import dev.borough.examples.smog.SmogMod.Choked;
import dev.borough.examples.smog.SmogMod.Ledger;
import dev.borough.examples.smog.SmogMod.Reading;
import dev.borough.harness.ModTest;
import dev.borough.harness.TestCity;
import org.junit.jupiter.api.Test;

@ModTest
class SmogTest {
    @Test
    void aTreeBesideAWorkshopStopsGrowingUntilItIsDemolished(TestCity city) {
        Entity workshop = city.place("base:sawmill", 10, 0, 10);
        Entity near = city.place("base:oak", 20, 0, 10);
        Entity far = city.place("base:oak", 200, 0, 10);
        city.tick(90);
        city.saveAndReload();
        city.tick(90);
        assertThat(city).entity(near).has(Choked.class);
        assertThat(city.world().get(city.world().city(), Ledger.class).choked).isEqualTo(1);
        assertThat(city.world().get(near, Tree.class).growth)
                .isLessThan(city.world().get(far, Tree.class).growth);

        city.world().destroy(workshop);
        city.tick(150);
        assertThat(city).entity(near).lacks(Choked.class);
    }

    @Test
    void theLedgerCountsWhatCameAndWentBetweenUpdates(TestCity city) {
        city.tick(1);
        city.world().destroy(city.place("base:oak", 0, 0, 0));
        city.saveAndReload();
        city.tick(60);
        assertThat(city.world().get(city.world().city(), Ledger.class))
                .extracting("built", "demolished")
                .containsExactly(1, 1);
    }

    @Test
    void someStreetTreesAreSooty(TestCity city) {
        assertThat(city.picks("base:street_tree", 200)).containsKey("smog:sooty_oak");
    }

    @Test
    void aSystemCanBeRunByItself(TestCity city) {
        World world = city.world();
        World staging = world.newWorld();
        staging.create(Chimney.class, Transform.at(0, 0, 0));
        world.moveIn(staging);

        world.run(SmokeSystem::new);

        assertThat(world.buffer(world.city(), Reading.class))
                .extracting("atOrigin")
                .containsExactly(1f);
    }
}
