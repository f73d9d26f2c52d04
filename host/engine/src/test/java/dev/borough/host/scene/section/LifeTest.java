package dev.borough.host.scene.section;

import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.World;
import dev.borough.api.save.RequestSceneLoaded;
import dev.borough.api.save.SceneSection;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random ticks, saves, requests and removals of a mod, beside a twin that never loses the mod, and is saved only when mods change. */
class LifeTest extends WithMods {
    /** It moves, changes, creates and destroys, and sends commands to entities in other sections. */
    private static final ModJar BUSY = ModJar.of("m")
            .data(
                    "{'prefabs': [{'id': 'lamp'}, {'id': 'oak', 'components': {'life': {}}, 'subObjects': [{'prefab': 'lamp'}]}]}")
            .setUp(
                    """
        Entity oak = mod.prefabs().get("oak").entity();
        mod.systems().add("live", Phase.FIXED_UPDATE, s -> { var all = s.query().write(Life.class).write(Transform.class).build(); var last = s.writeSingleton(Life.class);
          return f -> { Entity[] friend = {last.get().friend}; Rng r = f.random();
            all.forEach((e, life, at) -> {
              life.age++;
              if (r.chance(0.1)) at.x = r.nextInt(1100);
              if (r.chance(0.05)) { life.friend = friend[0]; friend[0] = e; }
              if (r.chance(0.1) && !life.friend.isNone()) f.commands().append(life.friend, LinkedEntity.of(e));
              if (r.chance(0.02)) f.commands().destroy(life.friend.isNone() ? e : life.friend);
              if (r.chance(0.02)) f.commands().create(CreationDefinition.of(oak), ObjectDefinition.at(r.nextInt(1000), 0, r.nextInt(1000))); });
            last.update(life -> life.friend = friend[0]); }; });""",
                    "@Component(\"life\") public static class Life { public int age; public Entity friend = Entity.NONE; }");

    private static void toggle(City city, long seed) {
        Random random = new Random(seed);
        World world = city.world();
        Map<Integer, Entity> metas = new TreeMap<>();
        world.query().read(SceneSection.class).build().forEach((entity, section) -> metas.put(section.index, entity));
        metas.values().forEach(meta -> {
            if (random.nextInt(3) > 0) return;
            if (world.has(meta, RequestSceneLoaded.class)) world.remove(meta, RequestSceneLoaded.class);
            else world.add(meta, RequestSceneLoaded.class);
        });
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void nothingIsLost(long seed) throws IOException {
        Random random = new Random(seed);
        Path mods = Files.createDirectory(folder.resolve("mods"));
        BUSY.writeTo(mods);
        CityBuilder with =
                City.builder().modsIn(mods).mapText(scatter("m:oak", 400)).seed(seed);
        Path save = folder.resolve("city");
        City twin = keep(with.threads(1).create());
        City city = keep(with.threads(3).create());
        for (int step = 0; step < 60; step++) {
            long choice = random.nextLong();
            int ticks = 1 + random.nextInt(5);
            switch (random.nextInt(7)) {
                case 0, 1 -> List.of(twin, city).forEach(each -> toggle(each, choice));
                case 2 -> {
                    city.save(save);
                    city = keep(with.open(save));
                }
                case 3 -> {
                    // A change of mods loads every section, so the twin has one too.
                    twin = keep(with.open(
                            saved(keep(City.builder().modsIn(mods).mod(idle()).open(saved(twin, save))), save)));
                    city = keep(with.open(saved(keep(City.builder().open(saved(city, save))), save)));
                }
                default -> {
                    twin.tick(ticks);
                    city.frame(ticks, 0);
                }
            }
            assertThat(city.hash()).as("at step %d", step).isEqualTo(twin.hash());
            assertThat(city.loadedEntities()).isEqualTo(twin.loadedEntities());
        }
        assertThat(problems(city)).isEmpty();
        assertThat(objects(city)).hasSizeGreaterThan(100).isEqualTo(objects(twin));
    }

    private Path idle() {
        return ModJar.of("idle").writeTo(folder);
    }

    private static Path saved(City city, Path file) {
        city.save(file);
        return file;
    }
}
