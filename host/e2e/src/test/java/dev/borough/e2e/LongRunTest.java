package dev.borough.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.api.base.BaseActions;
import dev.borough.api.base.Building;
import dev.borough.api.base.Commuter;
import dev.borough.api.ecs.Entity;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import dev.borough.host.game.ModInfo;
import dev.borough.host.game.action.Recording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The default town with every example that loads, and a player in it, for 10,000 ticks. */
@Tag("slow")
class LongRunTest extends WithTown {
    private static final int TICKS = 10_000;
    private static final int PERIOD = 250;

    private Path mods;

    @Test
    void everyWayOfPlayingGivesOneHash() throws IOException {
        mods = Files.createDirectory(folder.resolve("mods"));
        for (String example : List.of(
                "starter",
                "alpine",
                "treeline",
                "snowfall",
                "districts",
                "no-ads",
                "smog",
                "horizon",
                "windfall",
                "tree-keeper",
                "pollution"))
            Files.copy(
                    Project.ROOT.resolve("mods-examples/" + example + "/target/" + example + "-0.1.0-SNAPSHOT.jar"),
                    mods.resolve(example + ".jar"));

        play(withExamples(2));
        Recording recording = city.record();
        playUntil(TICKS);
        String hash = city.hash();
        String steps = recording.toJson();
        assertThat(steps)
                .contains(
                        "base:place",
                        "base:zone",
                        "base:bulldoze",
                        "base:possess",
                        "base:steer",
                        "base:release",
                        "tree-keeper:forest_brush");
        assertThat(city.report().mods()).hasSize(12).allMatch(ModInfo::isLoaded);
        Files.writeString(folder.resolve("actions.json"), steps);
        CompletableFuture<Launched> replayed = CompletableFuture.supplyAsync(() -> Launched.on(
                Launched.NEWER_JAVA,
                "1g",
                folder,
                "new",
                "--threads",
                "1",
                "--replay",
                "actions.json",
                "--out",
                "replayed"));

        play(withExamples(8));
        playUntil(TICKS / 2 + 17);
        city.save(folder.resolve("half"));
        city = keep(withExamples(8).open(folder.resolve("half")));
        world = city.world();
        playUntil(TICKS);

        assertThat(city.hash()).isEqualTo(hash);
        assertThat(replayed.join().problems()).allMatch(warning -> warning.contains("kotlin"));
        assertThat(replayed.join().result().get("hash").getAsString()).isEqualTo(hash);
    }

    private CityBuilder withExamples(int threads) {
        return City.builder().modsIn(mods).threads(threads).log(log::add);
    }

    private void playUntil(int end) {
        while (city.ticks() < end) {
            if (city.ticks() % PERIOD == 0) act((int) city.ticks() / PERIOD);
            city.tick(1);
        }
    }

    private void act(int turn) {
        Random random = new Random(31L * turn * turn);
        float x = 700 + random.nextInt(1500);
        float z = 200 + random.nextInt(900);
        Function<Class<?>, Entity> any = component ->
                all(component).stream().skip(random.nextInt(20)).findFirst().orElse(Entity.NONE);
        take(
                1,
                switch (turn % 8) {
                    case 0 -> at("place", "house", x, z);
                    case 1 -> at("zone", "home_zone", 2200 + turn * 4, 880);
                    case 2 -> possess(any.apply(Commuter.class));
                    case 3, 5 -> steer(1, random.nextFloat() - 0.5f, 0, 0);
                    case 4 -> bulldoze(any.apply(Building.class));
                    case 6 ->
                        ModJar.json("{'action': 'tree-keeper:forest_brush', 'with': {'x': " + x + ", 'z': " + z
                                + ", 'kept': true}}");
                    default -> new BaseActions.Release();
                });
    }
}
