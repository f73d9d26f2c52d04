package dev.borough.host.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Four real mods that record commands at once, in serial and parallel loops, and refer to what the others made. */
class DeterminismTest extends WithMods {
    private static ModJar mod(String id, String loop) {
        return ModJar.of(id).setUp("""
    mod.systems().add("seed", Phase.LOAD, s -> f -> { if (f.isNewGame()) f.commands().createMany(9000, Own.class, Transform.class); });
    mod.systems().add("churn", Phase.FIXED_UPDATE, s -> {
      var own = s.query().write(Own.class).build();
      var others = s.query().read(Transform.class).withNone(Own.class).build();
      var smog = s.writeGrid(Smog.class);
      return f -> {
        CommandBuffer c = f.commands();
        own.%1$s((e, mine) -> {
          Rng random = f.random(e);
          mine.sum += random.nextInt(100) + (f.exists(mine.friend) ? 1 : 0);
          if (random.chance(0.05)) c.destroy(e);
          if (random.chance(0.05)) c.add(e, Owner.of(c.create(mine, Transform.at(mine.sum, 0, 0))));
        });
        others.%1$s((e, at) -> { if (f.random(e).chance(0.02)) { Own mine = new Own(); mine.friend = e; c.add(e, mine); c.add(e, Transform.at(at.x + 1, 0, 0)); } });
        own.forEach(mine -> { if (f.random().chance(0.01)) smog.updateAt(mine.sum, 0, cell -> cell.level = cell.level * 0.5f + mine.sum); });
      }; });""".formatted(loop), """
    @Component("own") public static class Own { public int sum; public Entity friend; }
    @Component(value = "smog", cellSize = 32) public static class Smog { public float level; }""");
    }

    @Test
    void theCityIsTheSameOnAnyThreadsAndThroughASave() {
        CityBuilder builder = builder(
                mod("a", "forEach"), mod("b", "parallelForEach"), mod("c", "parallelForEach"), mod("d", "forEach"));
        Set<String> hashes = new HashSet<>();
        for (int threads : new int[] {1, 2, 8}) {
            City city = keep(builder.threads(threads).create());
            city.tick(7);
            if (threads == 2) {
                city.save(folder.resolve("half"));
                city = keep(builder.open(folder.resolve("half")));
            }
            city.tick(8);
            assertThat(problems(city)).isEmpty();
            assertThat(city.costs())
                    .filteredOn(cost -> cost.system().endsWith("churn"))
                    .hasSize(4)
                    .allMatch(cost -> cost.commands() > 1000);
            hashes.add(city.hash());
        }
        assertThat(hashes).hasSize(1);
    }
}
