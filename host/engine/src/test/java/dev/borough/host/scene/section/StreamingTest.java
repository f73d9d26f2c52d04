package dev.borough.host.scene.section;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.borough.api.base.Tree;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.LinkedEntity;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.World;
import dev.borough.api.placeholder.MapKey;
import dev.borough.api.placeholder.Owner;
import dev.borough.api.placeholder.Transform;
import dev.borough.api.save.LoadDistance;
import dev.borough.api.save.RequestSceneLoaded;
import dev.borough.api.save.ResolvedSectionEntity;
import dev.borough.api.save.Scene;
import dev.borough.api.save.SceneSection;
import dev.borough.api.save.SceneSection.State;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StreamingTest extends WithMods {
    private static final String MAP = """
        {'theme': 'm:here', 'objects': [
          {'key': 'house', 'prefab': 'm:house', 'position': [250, 0, 10], 'components': {'base:building': {'capacity': 9}}},
          {'key': 'far', 'prefab': 'm:any', 'position': [3000, 0, 10]},
          {'key': 'bus', 'prefab': 'm:bus', 'position': [3000, 0, 20]},
          {'key': 'park', 'prefab': 'm:oak', 'nodes': [[0, 0, 0], [9, 0, 0], [9, 0, 9]]}]}""";

    private static ModJar mod() {
        return ModJar.of("m").data("""
            {'themes': [{'id': 'here'}, {'id': 'there'}], 'prefabs': [{'id': 'oak'}, {'id': 'palm', 'requirements': [['there']], 'probability': 1000000},
              {'id': 'any', 'variations': ['oak', 'palm']}, {'id': 'bus', 'components': {'borough:city_wide': {}}},
              {'id': 'house', 'subObjects': [{'prefab': 'any', 'position': [30, 0, 0]}]}]}""");
    }

    private static Entity keyed(City city, String key) {
        List<Entity> found = new ArrayList<>();
        city.wholeWorld().query().read(MapKey.class).build().forEach((entity, own) -> {
            if (own.key.equals(key)) found.add(entity);
        });
        return found.get(0);
    }

    private static Entity section(City city, int index) {
        List<Entity> scenes = new ArrayList<>();
        city.world().query().withAll(Scene.class).build().forEach(scene -> scenes.add(scene));
        return city.world().buffer(scenes.get(0), ResolvedSectionEntity.class).get(index).section;
    }

    private static List<State> statesOver(City city, int index, int ticks) {
        return IntStream.range(0, ticks)
                .mapToObj(tick -> {
                    city.tick(1);
                    return city.world().get(section(city, index), SceneSection.class).state;
                })
                .toList();
    }

    private City streamed(ModJar... mods) {
        return keep(builder(mods).mapText(ModJar.json(MAP)).stream(true).create());
    }

    @Test
    void sectionZeroHoldsAreasAndWhatMovesAndOtherObjectsGoWithTheirOwner() {
        City city = streamed(mod());
        assertThat(city.loadedEntities()).as("the city, the park and the bus").isEqualTo(3);
        SceneSection first = city.world().get(section(city, 1), SceneSection.class);
        assertThat(List.of(first.minX, first.maxX, first.entities)).containsExactly(0f, 256f, 2);
    }

    @Test
    void aSectionArrivesAndLeavesOnFixedTicks() {
        City city = streamed(mod());
        city.world().add(section(city, 2), RequestSceneLoaded.class);
        assertThat(statesOver(city, 2, 5))
                .containsExactly(State.REQUESTED, State.LOADING, State.LOADING, State.LOADING, State.LOADED);
        assertThat(city.world().has(keyed(city, "far"), Transform.class)).isTrue();
        city.world().remove(section(city, 2), RequestSceneLoaded.class);
        assertThat(statesOver(city, 2, 2)).containsExactly(State.UNLOAD_REQUESTED, State.UNLOADED);
    }

    @Test
    void unloadingChangesNeitherTheHashNorTheExport() {
        City whole = sound(MAP, mod());
        City streamed = streamed(mod());
        assertThat(streamed.hash()).isEqualTo(whole.hash());
        assertThat(streamed.entities()).isEqualTo(whole.entities());
        assertThat(objects(streamed)).isEqualTo(objects(whole));
    }

    @Test
    void anUnloadedEntityExistsAndItsCommandsWaitAcrossASave() {
        City city = streamed(mod());
        Entity far = keyed(city, "far");
        Entity house = keyed(city, "house");
        List<Boolean> seen = new ArrayList<>();
        city.world().run(setup -> {
            Lookup<Transform> transforms = setup.read(Transform.class);
            return frame -> {
                seen.addAll(List.of(frame.exists(far), transforms.isUnloaded(far), transforms.has(far)));
                frame.commands().add(far, Transform.at(1, 2, 3));
                frame.commands().append(far, LinkedEntity.of(frame.commands().create(Owner.of(far), Tree.class)));
                frame.commands().remove(far, MapKey.class);
                frame.commands().destroy(house);
            };
        });
        city.tick(1);
        assertThat(seen).containsExactly(true, true, false);
        City loaded = reload(city, mod());
        World world = loaded.world();
        assertThat(world.get(far, Transform.class).y).isEqualTo(2);
        assertThat(world.has(world.buffer(far, LinkedEntity.class).get(0).entity, Tree.class))
                .as("what it owns has stayed")
                .isTrue();
        assertThat(List.of(world.has(far, MapKey.class), world.exists(house))).containsOnly(false);
        assertThat(loaded.entities()).isEqualTo(5);
    }

    @Test
    void comingAndGoingIsNoNewsToASubscriber() {
        City city = streamed(mod().setUp("""
            mod.systems().add("s", Phase.FIXED_UPDATE, s -> { var news = s.subscribeToObjects();
              return f -> { if (news.created().size() + news.deleted().size() > 0) mod.log("" + news.created().size()); }; });"""));
        city.world().add(section(city, 1), RequestSceneLoaded.class);
        city.tick(9);
        assertThat(log).containsExactly("[m] 5");
    }

    @Test
    void aSceneGivesTheCityThatItsMapDoesWithAnySeedAndTheme() {
        Path scene = folder.resolve("scene");
        builder(mod(), ModJar.of("other").data("{'prefabs': [{'id': 'a', 'variationOf': ['m:any']}]}"))
                .mapText(ModJar.json(MAP))
                .bake(scene);
        City baked = keep(builder(mod()).map(scene).seed(5).theme("m:there").create());
        assertThat(problems(baked)).isEmpty();
        assertThat(counts(baked)).containsEntry("m:palm", 2L);
        assertThat(baked.hash())
                .isEqualTo(keep(builder(mod())
                                .mapText(ModJar.json(MAP))
                                .seed(5)
                                .theme("m:there")
                                .create())
                        .hash());
    }

    @Test
    void aSceneSaysWhichModItNeedsAndIsNoSave() {
        Path scene = folder.resolve("scene");
        builder(mod()).mapText(ModJar.json(MAP)).bake(scene);
        assertThatThrownBy(() -> builder().map(scene).create())
                .hasMessageContaining("the scene needs m:any")
                .hasMessageContaining("install m 1.0.0");
        assertThatThrownBy(() -> builder(mod()).open(scene)).hasMessageContaining("it is a baked scene");
    }

    @Test
    void aBakingSystemRunsOnceForEachSectionInACitysLife() {
        ModJar baker = ModJar.of("b")
                .setUp(
                        "mod.saves().onBake(\"b\", s -> (section, f) -> { mod.log(\"baked\"); f.commands().add(section, LoadDistance.class); });");
        Path scene = folder.resolve("scene");
        builder(mod(), baker).mapText(ModJar.json(MAP)).bake(scene);
        City city = reload(keep(builder(mod(), baker).map(scene).create()), mod(), baker);
        assertThat(log).hasSize(3);
        assertThat(city.world().has(section(city, 2), LoadDistance.class)).isTrue();
        reload(sound(MAP, mod()), mod(), baker);
        assertThat(log).as("and when it joins an old save").hasSize(6);
    }

    @Test
    void aHandleThatAnEarlySystemKeepsStaysGood() {
        City city = sound(MAP, mod().setUp("""
            List<Entity> kept = new ArrayList<>();
            mod.systems().add("early", Phase.LOAD, s -> { var all = s.query().withAll(Building.class).build(); return f -> all.forEach(e -> kept.add(e)); }).before(Steps.CLEAN_UP);
            mod.systems().add("late", Phase.UPDATE, s -> f -> mod.log("" + f.exists(kept.get(0))));"""));
        city.tick(1);
        assertThat(log).containsExactly("[m] true");
    }
}
