package dev.borough.host.placeholder;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.CreationDefinition;
import dev.borough.api.placeholder.Deleted;
import dev.borough.api.placeholder.ObjectDefinition;
import dev.borough.api.placeholder.Owner;
import dev.borough.api.placeholder.Placeholder;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.api.placeholder.Transform;
import dev.borough.api.placeholder.Updated;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OwnersTest extends WithMods {
    private static final ModJar HOMES = ModJar.of("h").data("""
    {'prefabs': [{'id': 'oak'}, {'id': 'shed'}, {'id': 'tree', 'variations': ['oak']}, {'id': 'none', 'variations': []},
      {'id': 'house', 'subObjects': [{'prefab': 'tree', 'position': [0, 1, 4], 'yaw': 10}]}, {'id': 'lot', 'variations': ['house']}]}""");

    /** Three objects, each owned by the one before. */
    private City chain(String top, String middle, String bottom) {
        return sound(
                "{'objects': [{'key': 'bottom', 'prefab': 'h:%s', 'owner': 'middle'}, {'key': 'middle', 'prefab': 'h:%s', 'owner': 'top'}, {'key': 'top', 'prefab': 'h:%s'}]}"
                        .formatted(bottom, middle, top),
                HOMES);
    }

    private static String ownerOf(City city, String key) {
        String owner = text(object(city, key), "owner");
        return objects(city).stream()
                .filter(line -> text(line, "id").equals(owner))
                .map(line -> text(line, "key"))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "shed, tree, tree, middle",
        "shed, shed, tree, middle",
        "tree, tree, tree, top",
        "tree, shed, tree, top",
        "tree, tree, shed, middle"
    })
    void underAnObjectAPickKeepsItsOwnerAndUnderAPlaceholderItGoesToTheTop(
            String top, String middle, String bottom, String owner) {
        City city = chain(top, middle, bottom);
        assertThat(ownerOf(city, "bottom")).isEqualTo(owner);
        assertThat(ownerOf(city, "middle")).isEqualTo("top");
        for (Class<?> leftover : List.of(Placeholder.class, CreationDefinition.class, Updated.class, Deleted.class)) {
            assertThat(city.world().query().withAll(leftover).build().count()).isZero();
        }
    }

    @Test
    void whatAnEmptySiteOwnedIsDropped() {
        assertThat(objects(chain("none", "shed", "tree"))).isEmpty();
        assertThat(counts(chain("shed", "none", "tree"))).isEqualTo(Map.of("h:shed", 1L));
    }

    @Test
    void aSubObjectIsPlacedRelativeToItsOwner() {
        City city = sound("{'objects': [{'key': 'k', 'prefab': 'h:lot', 'position': [10, 0, 20], 'yaw': 90}]}", HOMES);
        assertThat(objects(city))
                .filteredOn(line -> text(line, "prefab").equals("h:oak"))
                .singleElement()
                .asString()
                .contains("\"position\":[14,1,20],\"yaw\":100,\"owner\":\"" + text(object(city, "k"), "id"));
    }

    @Test
    void anAreaKeepsItsNodesAndGetsNoPosition() {
        JsonObject area = object(
                sound("{'objects': [{'key': 'k', 'prefab': 'h:tree', 'nodes': [[0,0,0],[4,0,0],[4,0,3]]}]}", HOMES),
                "k");
        assertThat(area.toString()).contains("\"prefab\":\"h:oak\",\"nodes\":[[0,0,0],[4,0,0],[4,0,3]]");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aHouseBuiltInPlayGetsItsGardenAndTakesItAlong(boolean byTag) {
        City city = sound("{}", HOMES);
        Entity house = city.world()
                .create(CreationDefinition.of(city.prefabs().get("h:lot").entity()), ObjectDefinition.at(0, 0, 0));
        city.tick(1);
        assertThat(counts(city)).isEqualTo(Map.of("h:house", 1L, "h:oak", 1L));
        if (byTag) city.world().add(house, Deleted.class);
        else city.world().destroy(house);
        city.tick(1);
        assertThat(objects(city)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"h:house", "h:lot"})
    void aCopyOfANamedPrefabBecomesAWholeObject(String prefab) {
        City city = sound("{}", HOMES);
        city.world().add(city.world().instantiate(city.prefabs().get(prefab).entity()), Transform.at(10, 0, 20));
        city.tick(1);
        assertThat(objects(city))
                .map(line -> text(line, "prefab") + line.get("position"))
                .containsExactlyInAnyOrder("h:house[10,0,20]", "h:oak[10,1,24]");
    }

    @Test
    void whatIsOwnedByAnEntityThatNeverGotARowGoesToo() {
        City city = sound("{}");
        city.world().run(setup -> frame -> {
            Entity owner = frame.commands().create();
            frame.commands().create(Owner.of(owner));
            frame.commands().destroy(owner);
        });
        city.tick(1);
        assertThat(city.world().query().build().count()).isZero();
    }

    @Test
    void anObjectAtNoFinitePlaceGetsNoSubObjectsAndFailsNoHook() {
        City city = sound("{}", HOMES, ModJar.of("m").setUp("mod.placeholders().onCreation(c -> c.pose());"));
        city.world()
                .create(
                        Placeholder.class,
                        PrefabRef.of(city.prefabs().get("h:lot").entity()),
                        Transform.at(Float.NaN, 0, 0));
        city.tick(1);
        assertThat(counts(city)).containsOnlyKeys("h:house");
        assertThat(problems(city))
                .startsWith("warning[bad-definition]: h:house")
                .doesNotContain("error");
    }

    @Test
    void aModCanRunBetweenTheSteps() {
        sound(scatter("h:tree", 5), HOMES, ModJar.of("m").setUp("""
    mod.systems().add("between", Phase.LOAD, s -> {
      var made = s.query().read(CreationDefinition.class).withAll(ObjectDefinition.class, Updated.class).build();
      var gone = s.query().withAll(Placeholder.class, Deleted.class).build();
      return f -> { made.forEach(d -> mod.log("flags " + d.flags)); mod.log(made.count() + " for " + gone.count()); };
    }).after(Steps.PLACEHOLDERS).before(Steps.CREATE_OBJECTS);"""));
        assertThat(log).containsOnly("[m] flags 3", "[m] 5 for 5");
    }
}
