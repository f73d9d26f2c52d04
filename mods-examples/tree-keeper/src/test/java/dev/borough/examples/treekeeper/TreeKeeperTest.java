package dev.borough.examples.treekeeper;

import static dev.borough.harness.CityAssert.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.api.base.Look;
import dev.borough.api.base.Treasury;
import dev.borough.api.base.Tree;
import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.Transform;
import dev.borough.examples.treekeeper.TreeKeeperMod.Keep;
import dev.borough.examples.treekeeper.TreeKeeperMod.Kept;
import dev.borough.harness.ModTest;
import dev.borough.harness.TestCity;
import dev.borough.host.game.action.Ruling;
import java.util.List;
import org.junit.jupiter.api.Test;

@ModTest
class TreeKeeperTest {
    private static final String OFF = "{ \"disabled\": [\"tree-keeper\"] }";

    @Test
    void aKeptTreeGrowsOnlyWhileTheModIsAway(TestCity city) {
        Entity kept = city.place("base:oak", 10, 0, 10);
        Entity free = city.place("base:oak", 90, 0, 10);
        city.act(new Keep());
        city.tick(60);
        assertThat(city.world().get(kept, Tree.class).growth).isEqualTo(0.8f);
        assertThat(city.world().get(free, Tree.class).growth).isGreaterThan(0.8f);

        city.saveAndReload(same -> same.choices(OFF));
        city.tick(60);
        assertThat(city)
                .entity(kept)
                .lacks(Look.class)
                .has(Tree.class, tree -> assertThat(tree.growth).isGreaterThan(0.8f));
    }

    @Test
    void aKeptTreeHasTheSeasonsColourUntilItIsLetGo(TestCity city) {
        Entity oak = city.place("base:oak", 10, 0, 10);
        Keep keep = new Keep();
        city.act(keep);
        city.tick(1);
        int spring = city.world().get(oak, Look.class).tint;
        city.tick(4600);
        city.saveAndReload();
        assertThat(city.world().get(oak, Look.class).tint).isNotIn(0, spring);

        keep.kept = false;
        city.act(keep);
        assertThat(city).entity(oak).lacks(Kept.class).lacks(Look.class);
    }

    @Test
    void theBrushPlantsWhatItsPreviewShowedAndIsPaidFor(TestCity city) {
        ForestBrush brush = new ForestBrush();
        brush.x = 80;
        brush.z = 150;
        brush.kind = ForestBrush.Kind.CONIFER;
        Ruling preview = city.preview(brush);
        Ruling ruling = city.act(brush);
        assertThat(ruling.plan()).isEqualTo(preview.plan());

        assertThat(city.created(ruling))
                .hasSize(43)
                .allMatch(tree -> city.prefabs().get(city.prefabOf(tree)).hasTag("conifer"));
        assertThat(city.world().get(city.world().city(), Treasury.class).funds).isEqualTo(50_000 - 43 * 20);
    }

    @Test
    void theBrushGoesRoundRoadsAndHouses(TestCity city) {
        ForestBrush brush = new ForestBrush();
        brush.x = 80;
        brush.z = 60;
        brush.kept = true;
        List<Entity> planted = city.mapNamed("tiny").created(city.act(brush));
        assertThat(planted)
                .hasSizeBetween(10, 40)
                .allSatisfy(tree -> assertThat(city)
                        .entity(tree)
                        .has(Kept.class)
                        .has(
                                Transform.class,
                                at -> assertThat(Math.abs(at.z - 60)).isGreaterThan(3.5f)));
    }
}
