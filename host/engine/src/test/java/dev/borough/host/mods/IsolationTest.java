package dev.borough.host.mods;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.borough.api.Mod;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a mod's class loader gives, and what it leaves behind. */
class IsolationTest extends WithMods {
    private final List<WeakReference<ClassLoader>> loaders = new ArrayList<>();

    /** Notes the loader of each mod that logs. */
    private CityBuilder watching(ModJar... mods) {
        return builder(mods)
                .log(line -> StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                        .forEach(frame -> {
                            if (frame.getDeclaringClass().getClassLoader() instanceof ModClassLoader loader)
                                loaders.add(new WeakReference<>(loader));
                        }));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "org.pf4j.PluginManager",
                "dev.borough.host.game.City",
                "com.google.gson.Gson",
                "org.objectweb.asm.Type"
            })
    void aModsLoaderHasNoClassOfTheHost(String name) throws Exception {
        keep(watching(ModJar.of("m").setUp("mod.log(\"\");")).create());
        ClassLoader loader = loaders.get(0).get();
        assertThat(loader.loadClass(Mod.class.getName())).isSameAs(Mod.class);
        assertThatThrownBy(() -> loader.loadClass(name)).isInstanceOf(ClassNotFoundException.class);
    }

    @Test
    void aModMayBundleItsOwnCopyOfALibraryOfTheHost() {
        start(ModJar.of("m")
                .setUp("mod.log(com.google.gson.Gson.whose());")
                .source(
                        "com.google.gson.Gson",
                        "public class Gson { public static String whose() { return \"mine\"; } }"));
        assertThat(log).containsExactly("[m] mine");
    }

    @ParameterizedTest
    @CsvSource({
        "META-INF/MANIFEST.MF, Class-Path: extra.bin",
        "META-INF/INDEX.LIST, JarIndex-Version: 1.0;;extra.bin;extra"
    })
    void aJarCannotNameAnotherThatWasNeverChecked(String path, String content) {
        Map<String, byte[]> files = ModJar.of("m")
                .setUp("new extra.Extra();")
                .source("extra.Extra", "public class Extra {}")
                .entry(path, (content.replace(';', '\n') + "\n").getBytes(UTF_8))
                .files();
        ModJar.zip(folder.resolve("extra.bin"), Map.of("extra/Extra.class", files.remove("extra/Extra.class")));
        ModJar.zip(folder.resolve("m.jar"), files);
        assertThat(problems(keep(City.builder().modsIn(folder).mapText("{}").create())))
                .contains("error[missing-member]: mod \"m\" uses extra.Extra");
    }

    @Test
    void swappingTheFileAfterTheCheckChangesNothing() {
        Function<String, ModJar> saying = word -> ModJar.of("m")
                .setUp(
                        "mod.systems().add(\"s\", Phase.UPDATE, s -> f -> mod.log(Late.word()));",
                        "static class Late { static String word() { return \"" + word + "\"; } }");
        City city = keep(City.builder()
                .mod(saying.apply("checked").writeTo(folder))
                .mapText("{}")
                .log(log::add)
                .create());
        saying.apply("swapped").writeTo(folder);
        city.tick(1);
        assertThat(log).containsExactly("[m] checked");
    }

    @Test
    void aRefusalIsFinal() {
        City city = start(ModJar.of("m")
                .setUp("mod.log(\"ran\");", "void f(World w) { w.create(); }")
                .entry("META-INF/MANIFEST.MF", "Plugin-Id: m\nPlugin-Version: 1.0.0\n".getBytes(UTF_8)));
        assertThat(states(city)).containsExactly("m refused");
        assertThat(log).isEmpty();
    }

    @Test
    void twoHundredCitiesLeaveNoLoaderAndNoOpenFile() {
        CityBuilder builder = watching(
                ModJar.of("m")
                        .setUp(
                                """
    mod.log("");
    mod.settings().choice("kind", Kind.A);
    mod.prefabs().add("p").update(Own.class, own -> own.n = 1);
    mod.placeholders().adjustWeight((s, v, w) -> w);
    mod.systems().on("h", Ping.class, s -> (ping, f) -> {});
    mod.systems().add("s", Phase.UPDATE, s -> { var all = s.query().write(Own.class).build(); var one = s.read(Own.class);
      return f -> { for (int i = 0; i < 5000; i++) f.commands().create(new Own()); all.parallelForEach(own -> own.n++); f.send(new Ping()); }; });""",
                                "public enum Kind { A } record Ping() {} @Component(\"own\") public static class Own { public int n; public Kind kind; }"),
                ModJar.of("n").setUp("throw new Error();"));
        LongSupplier openFiles =
                () -> ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
                        ? unix.getOpenFileDescriptorCount()
                        : 0;
        builder.create().close();
        long before = openFiles.getAsLong();
        for (int i = 0; i < 200; i++) {
            try (City city = builder.create()) {
                city.tick(2);
                assertThat(states(city)).containsExactly("m loaded", "n failed");
            }
        }
        assertThat(openFiles.getAsLong()).isLessThanOrEqualTo(before);
        for (int i = 0; i < 20 && loaders.stream().anyMatch(loader -> loader.get() != null); i++) System.gc();
        assertThat(loaders)
                .hasSizeGreaterThan(400)
                .filteredOn(loader -> loader.get() != null)
                .isEmpty();
    }
}
