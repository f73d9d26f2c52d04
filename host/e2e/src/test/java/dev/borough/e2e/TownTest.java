package dev.borough.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import dev.borough.api.base.BaseActions;
import dev.borough.api.base.BaseSystems;
import dev.borough.api.base.Building;
import dev.borough.api.base.Calendar;
import dev.borough.api.base.Census;
import dev.borough.api.base.Commuter;
import dev.borough.api.base.Household;
import dev.borough.api.base.Lot;
import dev.borough.api.base.Motion;
import dev.borough.api.base.Road;
import dev.borough.api.base.Treasury;
import dev.borough.api.base.Tree;
import dev.borough.api.base.Waypoint;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Land;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.World;
import dev.borough.api.placeholder.Owner;
import dev.borough.api.placeholder.Steps;
import dev.borough.api.placeholder.Transform;
import dev.borough.host.data.PrefabName;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.game.City;
import dev.borough.host.game.action.Ruling;
import dev.borough.host.scene.MapInfo;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TownTest extends WithTown {
    @Test
    void aTownWhoseThemeIsPurgedGetsTheUsualOne() {
        ModJar mod = ModJar.of("m").data("{'themes': [{'id': 'moon'}]}");
        Path save = folder.resolve("city");
        keep(builder(mod).theme("m:moon").create()).save(save);
        World purged = keep(builder(mod).purge(save, "m")).world();
        assertThat(purged.get(purged.get(purged.city(), MapInfo.class).theme, PrefabName.class).id)
                .isEqualTo("base:european");
    }

    @Test
    void eachIdThatTheApiNamesIsRegistered() throws IllegalAccessException {
        List<String> registered =
                start().costs().stream().map(City.SystemCost::system).toList();
        for (Class<?> ids : List.of(BaseSystems.class, BaseActions.class, Steps.class)) {
            for (java.lang.reflect.Field id : ids.getFields())
                assertThat(registered).contains((String) id.get(null));
        }
    }

    private static final int MINUTE = 1800;

    @Test
    void theDefaultTownGrowsAndIsBusyInFiveMinutesAndSteadyAfterAnHour() {
        play(builder().map("default"));
        int buildings = all(Building.class).size();
        int trees = all(Tree.class).size();
        city.tick(5 * MINUTE);
        assertThat(all(Building.class)).hasSizeGreaterThan(buildings + 100);
        assertThat(all(Motion.class).stream().filter(car -> Math.abs(world.get(car, Motion.class).dx) > 0.01))
                .hasSizeGreaterThan(400);
        Census early = singleton(Census.class);

        city.tick(45 * MINUTE);
        double funds = singleton(Treasury.class).funds;
        city.tick(10 * MINUTE);
        assertThat(singleton(Census.class).households).isBetween(early.households, 2 * early.households);
        assertThat(singleton(Treasury.class).funds).isGreaterThan(50_000).isCloseTo(funds, within(funds / 20));
        assertThat(all(Tree.class).size()).isCloseTo(trees, within(trees / 50));
        assertThat(singleton(Calendar.class).year).isIn(6, 7);
    }

    @Test
    void commutersKeepToTheRoadsBetweenTheirDoorsAndAllButAFewHaveARoute() {
        play(builder(patch("base:town", "{'base:tuning': {'commuter': 'base:hatchback', 'moveSeconds': 1}}"))
                .map("default"));
        city.tick(900);
        assertThat(all(Waypoint.class).size())
                .isGreaterThan(singleton(Census.class).employed * 99 / 100)
                .isGreaterThan(1000);
        List<Waypoint> points = new ArrayList<>();
        for (Entity car : all(Waypoint.class)) {
            List<Waypoint> round = world.buffer(car, Waypoint.class);
            Transform work = world.get(world.get(car, Commuter.class).to, Transform.class);
            assertThat(round.get(round.size() / 2 - 1)).extracting("x", "z").containsExactly(work.x, work.z);
            for (int i = 1; i < round.size() / 2 - 2; i++) {
                Waypoint middle = round.get(i - 1);
                middle.x = (middle.x + round.get(i).x) / 2;
                middle.z = (middle.z + round.get(i).z) / 2;
                points.add(middle);
            }
        }
        world.run(setup -> {
            Land land = setup.land();
            Lookup<Road> roads = setup.read(Road.class);
            return frame -> assertThat(points.stream()
                            .filter(point ->
                                    land.areasAt(point.x, point.z).stream().noneMatch(roads::has))
                            .count())
                    .isLessThan(points.size() / 100);
        });
    }

    @Test
    void withoutRoadsNothingIsBuiltAndNobodyComes() {
        play(builder());
        Stream.of("cottage", "bakery", "home_zone", "hatchback").forEach(prefab -> put(prefab, 100, 100));
        List<JsonObject> before = objects(city);
        city.tick(5 * MINUTE);
        assertThat(objects(city)).isEqualTo(before);
        assertThat(all(Household.class)).isEmpty();
    }

    @Test
    void jobsCommutersAndHouseholdsGoWithTheirBuildings() {
        play(builder(patch("base:town", "{'base:tuning': {'commuter': 'base:hatchback', 'buildSeconds': 1e9}}"))
                .map("tiny"));
        city.tick(3 * MINUTE);
        assertThat(all(Commuter.class))
                .hasSize(singleton(Census.class).employed)
                .isNotEmpty();

        all(Building.class).stream()
                .filter(building -> world.get(building, Building.class).use != Building.Use.HOME)
                .forEach(work -> take(1, bulldoze(work)));
        city.tick(300);
        assertThat(all(Commuter.class)).isEmpty();
        assertThat(all(Household.class))
                .isNotEmpty()
                .allMatch(household -> world.get(household, Household.class).job.isNone());

        all(Building.class).forEach(home -> take(1, bulldoze(home)));
        city.tick(300);
        assertThat(all(Household.class)).isEmpty();
    }

    @Test
    void householdsLeaveWhenTheTownDrawsFewer() {
        play(builder(patch("base:town", "{'base:tuning': {'pioneers': 3}}")).map("tiny"));
        city.tick(2 * MINUTE);
        assertThat(all(Household.class)).hasSizeGreaterThan(12);
        all(Building.class).stream()
                .filter(building -> world.get(building, Building.class).use != Building.Use.HOME)
                .forEach(world::destroy);
        city.tick(5 * MINUTE);
        assertThat(all(Household.class)).hasSizeLessThanOrEqualTo(4);
    }

    @Test
    void treesDieAndReseedTheSameWayAcrossASave() {
        ModJar brief = ModJar.of("brief")
                .data("{'patches': [{'tag': 'tree', 'set': {'components': {'base:tree': {'lifespan': 40}}}}]}");
        play(builder(brief, patch("base:town", "{'base:tuning': {'buildSeconds': 1e9}}"))
                .map("tiny"));
        List<Entity> first = all(Tree.class);
        Map<String, Long> kinds = counts(city);
        city.tick(1000);
        City loaded = reload(city, brief, patch("base:town", "{'base:tuning': {'buildSeconds': 1e9}}"));
        Stream.of(city, loaded).forEach(each -> each.tick(2000));
        assertThat(loaded.hash()).isEqualTo(city.hash());
        assertThat(first).noneMatch(world::exists);
        assertThat(all(Tree.class)).hasSameSizeAs(first).allMatch(tree -> world.get(tree, Tree.class).growth < 0.3);
        assertThat(counts(city).get("base:oak")).isEqualTo(kinds.get("base:oak"));
    }

    @Test
    void nothingGrowsInWinter() {
        play(builder(patch("base:town", "{'base:tuning': {'seasonSeconds': 10}}")));
        Entity oak = put("oak", 0, 0);
        city.tick(960);
        float growth = world.get(oak, Tree.class).growth;
        city.tick(120);
        assertThat(singleton(Calendar.class).season).isEqualTo(Calendar.Season.WINTER);
        assertThat(world.get(oak, Tree.class).growth).isEqualTo(growth).isGreaterThan(0.8f);
    }

    @ParameterizedTest
    @CsvSource({
        "place, oak, 80, 60, base:clear_ground, a road",
        "place, oak, 50, 18, base:clear_ground, water",
        "place, cottage, 80, 66, base:clear_ground, in the way",
        "place, garden_lot, 80, 105, base:clear_ground, a lot",
        "place, house, 283, 100, base:clear_ground, a lot",
        "place, oak, -5, 300, base:clear_ground, off the map",
        "place, street, 500, 500, base:changeable, roads",
        "zone, home_zone, 700, 700, base:roadside, no room",
        "place, town_hall, 500, 500, base:funds, it costs 12000"
    })
    void theBaseGamesRulesRefuseByName(String action, String prefab, float x, float z, String rule, String reason) {
        play(builder(patch("base:town", "{'base:tuning': {'startingFunds': 11000}}"))
                .map("tiny"));
        String before = city.hash();
        Ruling ruling = take(1, at(action, prefab, x, z));
        assertThat(ruling.rule()).isEqualTo(rule);
        assertThat(ruling.reason()).contains(reason);
        assertThat(city.hash()).isEqualTo(before);
    }

    @Test
    void aBuildingIsPaidForAndClearsTheTreesUnderIt() {
        play(builder());
        Entity under = put("oak", 102, 101);
        Entity beside = put("oak", 102, 110);
        Ruling ruling = take(1, at("place", "house", 100, 100));
        assertThat(world.has(city.find(ruling.created().get(0)), Building.class))
                .isTrue();
        assertThat(Stream.of(under, beside).filter(world::exists)).containsExactly(beside);
        assertThat(singleton(Treasury.class).funds).isEqualTo(48_000);
    }

    @Test
    void zonedLotsFaceTheirRoadAndGrowHomesWithGardens() {
        play(
                builder()
                        .mapText(
                                ModJar.json(
                                        "{'roads': [{'key': 'r', 'prefab': 'base:street', 'width': 8, 'points': [[0, 100], [400, 100]]}]}")));
        Ruling ruling = take(1, at("zone", "home_zone", 200, 100));
        assertThat(ruling.plan().placed())
                .hasSizeBetween(10, 12)
                .allMatch(lot -> Math.abs(lot.z() - 100) == 22 && Math.abs(lot.yaw()) == (lot.z() > 100 ? 180 : 0));
        assertThat(take(1, at("zone", "home_zone", 200, 100)).rule()).isEqualTo(BaseActions.ROADSIDE);

        city.tick(20 * MINUTE);
        assertThat(all(Building.class))
                .hasSizeGreaterThan(7)
                .allMatch(home -> world.has(world.get(home, Owner.class).entity, Lot.class));
        assertThat(all(Tree.class)).isNotEmpty();
        assertThat(all(Household.class)).hasSizeGreaterThan(7);
    }
}
