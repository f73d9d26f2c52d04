package dev.borough.host.game;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.api.base.Tree;
import dev.borough.api.ecs.Disabled;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Land;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Search;
import dev.borough.api.ecs.World;
import dev.borough.api.placeholder.Transform;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

class SearchTest extends WithMods {
    private static final ModJar THINGS =
            ModJar.of("m").data("{'prefabs': [{'id': 'a'}, {'id': 'b', 'components': {'base:tree': {}}}]}");

    /** Runs a system once that searches for trees, and may move them. */
    private static void withSearch(World world, BiConsumer<Search, Lookup.Writable<Transform>> body) {
        world.run(setup -> {
            Search search = setup.search(Tree.class);
            Lookup.Writable<Transform> transforms = setup.write(Transform.class);
            return frame -> body.accept(search, transforms);
        });
    }

    @Test
    void searchesAgreeWithLookingAtEverythingWhileThingsComeGoAndMove() {
        World world = sound(scatter("m:b", 9000), THINGS).world();
        Random random = new Random(3);
        Map<Entity, Transform> trees = new LinkedHashMap<>();
        world.query().read(Transform.class).build().forEach((entity, at) -> trees.put(entity, at));
        Supplier<Transform> anywhere = () ->
                Transform.at(random.nextInt(50) == 0 ? Float.NaN : random.nextInt(1200) - 100, 0, random.nextInt(1000));
        Supplier<Entity> any = () -> List.copyOf(trees.keySet()).get(random.nextInt(trees.size()));
        for (int round = 0; round < 60; round++) {
            Transform at = anywhere.get();
            Entity chosen = any.get();
            switch (round % 4) {
                case 0 -> trees.put(world.create(at, Tree.class), at);
                case 1 -> world.create(at);
                case 2 -> world.destroy(chosen);
                default -> world.add(chosen, Disabled.class);
            }
            if (round % 4 >= 2) trees.remove(chosen);
            withSearch(world, (search, transforms) -> {
                for (int i = 0; i < 3; i++) {
                    compare(
                            search,
                            trees,
                            i == 0 && !Float.isNaN(at.x) ? at.x : random.nextInt(1400) - 200,
                            at.z,
                            random.nextInt(120));
                    Entity moved = any.get();
                    trees.put(moved, anywhere.get());
                    transforms.set(moved, trees.get(moved));
                }
            });
            withSearch(world, (search, transforms) -> compare(search, trees, 500, 500, 90));
        }
    }

    private static void compare(Search search, Map<Entity, Transform> all, float x, float z, float reach) {
        ToDoubleFunction<Entity> distance = entity -> Math.hypot(all.get(entity).x - x, all.get(entity).z - z);
        Function<Predicate<Entity>, Set<Entity>> where =
                test -> all.keySet().stream().filter(test).collect(toSet());
        assertThat(Set.copyOf(search.within(x, z, reach)))
                .isEqualTo(where.apply(entity -> distance.applyAsDouble(entity) <= reach));
        assertThat(Set.copyOf(search.inBox(x, z, x + reach, z + 40))).isEqualTo(where.apply(entity -> {
            Transform at = all.get(entity);
            return at.x >= x && at.x <= x + reach && at.z >= z && at.z <= z + 40;
        }));
        double least = all.keySet().stream()
                .mapToDouble(distance)
                .filter(Double::isFinite)
                .min()
                .orElseThrow();
        assertThat(distance.applyAsDouble(search.nearest(x, z, Float.POSITIVE_INFINITY)))
                .isEqualTo(least);
        assertThat(search.nearest(x, z, 2).isNone()).isEqualTo(least > 2);
    }

    @Test
    void theLandKnowsItsHeightAreasAndRoadsAsTheyAreNow() {
        City city = sound("""
            {'hills': [{'center': [500, 500], 'radius': 200, 'height': 80}],
             'roads': [{'key': 'r', 'prefab': 'm:a', 'width': 6, 'points': [[0, 10], [50, 10], [100, 10]]}],
             'objects': [{'prefab': 'm:b', 'nodes': [[0, 0, 0], [80, 0, 0], [80, 0, 80]]}]}""", THINGS);
        List<Object> seen = new ArrayList<>();
        GameSystem.Factory look = setup -> {
            Land land = setup.land();
            return frame -> seen.addAll(List.of(
                    land.areasAt(50, 12).size(),
                    land.areasAt(50, 14).size(),
                    land.heightAt(500, 500),
                    land.contains(-1, 0)));
        };
        city.world().run(look);
        city.world().query().withAll(Tree.class).build().forEach(area -> seen.add(area));
        city.world().destroy((Entity) seen.remove(4));
        city.world().run(look);
        assertThat(city.groundAt(500, 500)).isGreaterThan(40);
        assertThat(seen).containsExactly(2, 1, city.groundAt(500, 500), false, 1, 0, city.groundAt(500, 500), false);
    }

    @Test
    void aHookCanSearch() {
        ModJar shy = ModJar.of("shy")
                .data(
                        "{'prefabs': [{'id': 'rock', 'components': {'base:building': {}}}, {'id': 'moss'}, {'id': 'any', 'variations': ['moss']}]}")
                .setUp("""
            Search rocks = mod.placeholders().search(Building.class);
            mod.placeholders().adjustWeight((site, variation, weight) -> rocks.nearest(site.x(), site.z(), 100).isNone() ? 0 : weight);""");
        City city = sound(
                scatter("shy:any", 20_000)
                        .replaceFirst("\\{", "{'objects': [{'prefab': 'shy:rock', 'position': [500, 0, 500]}], "),
                shy);
        assertThat(counts(city).get("shy:moss")).isBetween(530L, 730L);
    }
}
