package dev.borough.host.scene.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.borough.api.base.Look;
import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import dev.borough.host.game.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SaveTest extends WithMods {
    private static final String FIELDS =
            "public int age; public String note = \"é\"; public Entity last = Entity.NONE;";

    /** Creates, changes and destroys all the time, by change filters and random numbers. */
    private static ModJar busy(String fields) {
        return ModJar.of("m")
                .data("{'prefabs': [{'id': 'oak', 'components': {'life': {}}}]}")
                .setUp("""
    Entity oak = mod.prefabs().get("oak").entity();
    mod.systems().add("live", Phase.FIXED_UPDATE, s -> {
      var all = s.query().write(Life.class).build();
      return f -> all.forEach((e, life) -> {
        life.age += f.random().nextInt(3);
        if (f.random(e).chance(0.1)) f.commands().destroy(e);
        if (f.random().chance(0.1)) f.commands().create(CreationDefinition.of(oak), ObjectDefinition.at(life.age, 0, 0));
      }); });
    mod.systems().add("count", Phase.FIXED_UPDATE, s -> {
      var moved = s.query().withAll(Transform.class).changed(Transform.class).build();
      var news = s.subscribeToObjects(); var tally = s.writeSingleton(Life.class);
      return f -> tally.update(t -> t.age += moved.count() + 1000 * news.created().size() + news.deleted().size()); }).every(7);
    """, "@Component(\"life\") public static class Life { " + fields + " }");
    }

    @Test
    void savingHalfwayChangesNothing() {
        City straight = sound(scatter("m:oak", 300), busy(FIELDS));
        City halves = sound(scatter("m:oak", 300), busy(FIELDS));
        straight.tick(40);
        halves.tick(20);
        City loaded = reload(halves, busy(FIELDS));
        loaded.tick(20);
        assertThat(problems(loaded)).isEmpty();
        assertThat(loaded.hash()).isEqualTo(straight.hash()).isNotEqualTo(halves.hash());
    }

    @Test
    void aDerivedComponentIsNotSavedAndThatChangesNoOrder() {
        ModJar mod = ModJar.of("m").setUp("""
    mod.systems().add("walk", Phase.FIXED_UPDATE, s -> { var all = s.query().write(Transform.class).build();
      return f -> all.forEach(at -> at.y = f.random().nextInt(100)); });
    mod.systems().add("tint", Phase.UPDATE, s -> { var all = s.query().read(Transform.class).optional(Look.class).build();
      return f -> all.forEach((e, at, look) -> {
        if (at.y < 50 && look == null) f.commands().add(e, Look.class);
        if (at.y >= 50 && look != null) f.commands().remove(e, Look.class); }); });""").data("{'prefabs': [{'id': 'oak'}]}");
        City city = sound(scatter("m:oak", 100), mod);
        city.tick(2);
        City loaded = reload(city, mod);
        assertThat(city.world().query().withAll(Look.class).build().count()).isPositive();
        assertThat(loaded.world().query().withAll(Look.class).build().count()).isZero();
        city.tick(5);
        loaded.tick(5);
        assertThat(loaded.hash()).isEqualTo(city.hash());
    }

    @Test
    void anAbsentModsDataIsKeptUntilItReturns() {
        City city = sound(scatter("m:oak", 50), busy(FIELDS));
        city.tick(5);
        City without = reload(city);
        assertThat(problems(without)).contains("warning[absent-mod]", "m:life", "m:oak");
        assertThat(objects(without)).isEqualTo(objects(city));
        City again = reload(without, busy(FIELDS));
        city.tick(10);
        again.tick(10);
        assertThat(again.hash()).isEqualTo(city.hash());
    }

    @Test
    void aModThatFailedInPlayIsNotNewWhenItReturns() {
        String system =
                "mod.systems().add(\"s\", Phase.UPDATE, s -> f -> { mod.log(\"\" + f.isNewGame() + f.isNewToMod()); throw new Error(); });";
        City city = start(ModJar.of("m").setUp(system));
        city.tick(1);
        reload(city, ModJar.of("m").setUp(system), ModJar.of("n").setUp(system)).tick(1);
        assertThat(log).containsExactly("[m] truetrue", "[m] falsefalse", "[n] falsetrue");
    }

    @Test
    void anEntityInAReusedSlotHasNoneOfAnAbsentModsData() {
        City without = reload(sound(scatter("m:oak", 1), busy(FIELDS)));
        List<Entity> oaks = new ArrayList<>();
        without.world().query().withAll(PrefabRef.class).build().forEach(oak -> oaks.add(oak));
        without.world().destroy(oaks.get(0));
        Entity heir = without.world()
                .create(PrefabRef.of(without.prefabs().get("base:nothing").entity()));
        assertThat((int) heir.handle()).as("its slot").isEqualTo((int)
                oaks.get(0).handle());
        assertThat(objects(reload(without, busy(FIELDS))))
                .singleElement()
                .asString()
                .doesNotContain("m:life");
    }

    @Test
    void aNewPrefabThatSortsFirstChangesNoObject() {
        String prefabs = "{'id': 'oak'}, {'id': 'pine'}, {'id': 'any', 'variations': ['oak', 'pine']}]}";
        City city = sound(scatter("m:any", 50), ModJar.of("m").data("{'prefabs': [" + prefabs));
        City later = reload(
                city,
                ModJar.of("a").data("{'prefabs': [{'id': 'a'}]}"),
                ModJar.of("m").data("{'prefabs': [{'id': 'alder'}, " + prefabs));
        assertThat(objects(later)).isEqualTo(objects(city));
    }

    @Test
    void theBuildingsOfAMissingPackStayAndAreWholeWhenItReturns() {
        ModJar pack = ModJar.of("pack")
                .data(
                        "{'prefabs': [{'id': 'lamp'}, {'id': 'villa', 'components': {'base:building': {'capacity': 7}}, 'subObjects': [{'prefab': 'lamp'}]}]}");
        City city = sound(scatter("pack:villa", 9), pack);
        City without = reload(city);
        without.tick(3);
        assertThat(counts(without)).isEqualTo(Map.of("pack:lamp", 9L, "pack:villa", 9L));
        City again = reload(without, pack);
        assertThat(objects(again)).isEqualTo(objects(city));
        assertThat(problems(again)).isEmpty();
    }

    @Test
    void theObjectsOfAPrefabFromCodeSurvive() {
        ModJar mod = ModJar.of("m").setUp("mod.prefabs().add(\"made\").update(Tree.class, tree -> tree.rate = 3);");
        City city = sound(scatter("m:made", 9), mod);
        City loaded = reload(city, mod);
        assertThat(objects(loaded)).hasSize(9).isEqualTo(objects(city));
        assertThat(problems(loaded)).isEmpty();
    }

    @Test
    void aWriteThatFailsLeavesTheOldFileAndNoLitter() throws IOException {
        Path file = Files.writeString(folder.resolve("city"), "old");
        assertThatThrownBy(() -> Output.writeKeepingBackup(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("No space left");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("city");
    }
}
