package dev.borough.host.mods;

import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.api.placeholder.CreationDefinition;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import dev.borough.host.problem.Problem;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Services and events. */
class BetweenModsTest extends WithMods {
    private static final String WEATHER_API = """
    public interface Weather { int rain(); }
    public record Storm(int force) {}
    public enum Season { WET }
    public static class Gauge { public int read() { return 1; } }
    public static class FloodException extends RuntimeException {}
    @Component("sky") public static class Sky { public int rain; }""";

    private static ModJar weather(String failure) {
        return ModJar.of("weather").setUp("""
    mod.provide(Weather.class, s -> { var sky = s.writeSingleton(Sky.class);
      return () -> { sky.update(it -> it.rain++); %s return sky.get().rain; }; });
    mod.systems().add("blow", Phase.FIXED_UPDATE, s -> f -> f.send(new Storm(9)));""".formatted(failure), WEATHER_API);
    }

    /** It names the other mod's classes in every way that needs them to link. */
    private static ModJar farm() {
        return ModJar.of("farm")
                .needs(weather(""))
                .manifest("'depends': {}, 'optional': {'weather': '*'}")
                .setUp("""
    mod.systems().add("grow", Phase.UPDATE, s -> { var weather = s.service(mods.weather.Main.Weather.class);
      return f -> { try { mod.log("rain " + weather.get().map(mods.weather.Main.Weather::rain).orElse(-1)); }
        catch (mods.weather.Main.FloodException e) { throw new mods.weather.Main.FloodException(); } }; });
    mod.systems().on("shelter", mods.weather.Main.Storm.class, s -> (storm, f) -> mod.log("storm " + storm.force()));
    Supplier<mods.weather.Main.Gauge> make = mods.weather.Main.Gauge::new;
    if (mod.isLoaded("weather")) { new Own().read(); mod.settings().choice("season", mods.weather.Main.Season.WET); }""", "static class Own extends mods.weather.Main.Gauge {}");
    }

    @Test
    void aServiceWorksWithItsCallersAccessAndEventsArrive() {
        City city = start(weather(""), farm());
        city.tick(2);
        assertThat(problems(city)).isEmpty();
        assertThat(log).containsExactly("[farm] storm 9", "[farm] rain 1", "[farm] storm 9", "[farm] rain 2");
    }

    @Test
    void withoutTheOptionalModItsServiceIsAbsentAndNamingItsClassesRefusesNothing() {
        City city = start(farm());
        city.tick(1);
        assertThat(problems(city)).isEmpty();
        assertThat(log).containsExactly("[farm] rain -1");
    }

    @Test
    void soItIsWhenThatModFailsInItsSetUp() {
        City city = start(ModJar.of("weather").setUp("throw new Error();", WEATHER_API), farm());
        city.tick(1);
        assertThat(states(city)).containsExactly("farm loaded", "weather failed");
        assertThat(log).containsExactly("[farm] rain -1");
    }

    @Test
    void modsThatAreOptionalToEachOtherSeeEachOther() {
        City city = start(weather("").manifest("'optional': {'farm': '*'}"), farm());
        city.tick(1);
        assertThat(states(city)).containsExactly("farm loaded", "weather loaded");
        assertThat(log).contains("[farm] rain 1");
    }

    @Test
    void usingAnAbsentClassSaysToAskFirst() {
        assertThat(problems(start(farm().setUp("mods.weather.Main.Weather w = null; w.rain();"))))
                .contains("mod \"farm\"", "Weather is not there", "mod.isLoaded");
    }

    @Test
    void aServiceThatThrowsFailsItsProviderAndTheCallerGoesOn() {
        City city = start(weather("if (sky.get().rain == 2) throw new IllegalStateException();"), farm());
        city.tick(3);
        assertThat(states(city)).containsExactly("farm loaded", "weather failed");
        assertThat(log).endsWith("[farm] rain 1", "[farm] storm 9", "[farm] rain -1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mod.systems().add(\"s\", Phase.UPDATE, s -> f -> mods.b.Main.help());",
                "mod.placeholders().onCreation(c -> mods.b.Main.help());"
            })
    void aCallerThatGoesOnCallingAFailedModIsNamedToo(String caller) {
        ModJar library = ModJar.of("b")
                .setUp(
                        "mod.prefabs().add(\"oak\");",
                        "public static void help() { throw new IllegalStateException(); }");
        City city = start(
                library,
                ModJar.of("a")
                        .needs(library)
                        .manifest("'depends': {}, 'optional': {'b': '*'}")
                        .setUp(caller));
        city.world().create(CreationDefinition.of(city.prefabs().get("b:oak").entity()));
        city.tick(2);
        assertThat(city.report().problems()).extracting(Problem::mod).containsExactly("b", "a");
        assertThat(problems(city)).contains("it called b, which has failed");
    }

    @Test
    void eventsArriveAfterThePhasesCommandsInSystemAndChunkOrder() {
        City city = keep(builder(ModJar.of("m").setUp("""
    mod.systems().add("make", Phase.LOAD, s -> f -> { for (int i = 0; i < 20000; i++) f.commands().create(Transform.at(i, 0, 0)); });
    mod.systems().add("last", Phase.INPUT, s -> f -> { f.send(new Number(20000)); f.commands().create(Tree.class); }).after("loop");
    mod.systems().add("loop", Phase.INPUT, s -> { var all = s.query().read(Transform.class).build();
      return f -> all.parallelForEach(at -> f.send(new Number((int) at.x))); });
    int[] next = {0};
    mod.systems().on("check", Number.class, s -> { var trees = s.query().withAll(Tree.class).build();
      return (n, f) -> { if (n.value != next[0]++ || trees.isEmpty()) throw new Error(); if (n.value == 20000) f.send(new Done()); }; });
    mod.systems().on("done", Done.class, s -> (done, f) -> mod.log("done " + next[0]));
    mod.systems().add("after", Phase.FIXED_UPDATE, s -> f -> mod.log("next phase"));""", "record Number(int value) {} record Done() {}"))
                .threads(8)
                .create());
        city.tick(1);
        assertThat(problems(city)).isEmpty();
        assertThat(log).containsExactly("[m] done 20001", "[m] next phase");
    }

    @ParameterizedTest
    @ValueSource(strings = {"throw new Error();", "f.send(storm);", "f.send(storm); f.send(storm);", "f.send(null);"})
    void aHandlerThatThrowsOrNeverStopsFailsOnlyItsOwnMod(String body) {
        ModJar sender = weather("");
        Function<String, String> handling =
                code -> "mod.systems().on(\"h\", mods.weather.Main.Storm.class, s -> (storm, f) -> { " + code + " });";
        City city = start(
                sender,
                ModJar.of("a").needs(sender).setUp(handling.apply("f.send(new Seen());"), "record Seen() {}"),
                ModJar.of("b").needs(sender).setUp(handling.apply(body)));
        city.tick(2);
        assertThat(states(city)).containsExactly("weather loaded", "a loaded", "b failed");
        assertThat(problems(city)).contains("system b:h at tick 0");
    }

    @Test
    void aFailedUpdatesEventsAreDroppedWithItsCommands() {
        ModJar sender = ModJar.of("weather")
                .setUp(
                        "mod.systems().add(\"s\", Phase.INPUT, s -> f -> { f.send(new Storm(1)); throw new Error(); });",
                        WEATHER_API);
        start(sender, farm()).tick(1);
        assertThat(log).containsExactly("[farm] rain -1");
    }
}
