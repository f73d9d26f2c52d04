package dev.borough.host.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.host.fixture.Assembled;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.Opcodes;

/** A mod that was built against other versions is refused before it starts. */
class MissingMemberTest extends WithMods {
    private static final String BUILT_AGAINST =
            "public static int count; public static void plant(int n) {} public static class Kind { public Kind(int n) {} public void grow() {} }";

    private static ModJar trees(String members) {
        return ModJar.of("trees").setUp("", members);
    }

    private static ModJar user(String statements) {
        return ModJar.of("m").needs(trees(BUILT_AGAINST)).setUp("mod.log(\"started\");\n" + statements);
    }

    @Test
    void theRefusalNamesTheMemberItsPlaceAndTheVersions() {
        City city = start(trees(""), user("mods.trees.Main.plant(1);").manifest("'depends': {'trees': '>=1'}"));
        assertThat(problems(city)).isEqualTo("""
            error[missing-member]: mod "m" uses mods.trees.Main.plant(int), which trees 1.0.0 lacks
              at mods.m.Main.setUp (Main.java:2)
              fix: install the version of trees that m 1.0.0 was built against (it asks for trees >=1), or build it again against 1.0.0""");
        assertThat(log).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "mods.trees.Main.count++; | public static long count;",
                "mods.trees.Main.count++; | static int count;",
                "mods.trees.Main.plant(1); | public void plant(int n) {}",
                "IntConsumer c = mods.trees.Main::plant; | public static void plant(long n) {}",
                "Object type = mods.trees.Main.Kind.class; | int other;",
                "new mods.trees.Main.Kind(1); | public static class Kind { public Kind() {} }",
                "new mods.trees.Main.Kind(1) { void f() { grow(); } }; | public static class Kind { public Kind(int n) {} }"
            })
    void soIsEachOtherChange(String use, String installed) {
        City city = start(trees(installed), user(use));
        assertThat(states(city)).containsExactly("trees loaded", "m refused");
        assertThat(problems(city)).contains("error[missing-member]", "which trees 1.0.0 lacks");
    }

    @Test
    void aMemberThatMovedToASuperclassIsStillThere() {
        City city = start(
                trees(
                        "public static class Plant { public void grow() {} } public static class Kind extends Plant { public Kind(int n) {} }"),
                user("new mods.trees.Main.Kind(1).grow();"));
        assertThat(states(city)).containsExactly("trees loaded", "m loaded");
    }

    @ParameterizedTest
    @CsvSource({
        "dev/borough/api/ecs/Entity, mod API 0.1.0 lacks",
        "dev/borough/api/Gone, mod API 0.1.0 lacks",
        "java/util/List, which Java"
    })
    void theApiAndTheJdkAreHeldToTheSameRule(String owner, String message) {
        byte[] caller = Assembled.withRun(
                "mods/m/A",
                Opcodes.V17,
                code -> code.visitMethodInsn(Opcodes.INVOKESTATIC, owner, "later", "()V", false));
        assertThat(problems(start(ModJar.of("m").setUp("").entry("mods/m/A.class", caller))))
                .contains("error[missing-member]", message);
    }

    @Test
    void aLibraryCanProbeForWhatIsNewer() {
        City city = start(Assembled.library(
                ModJar.of("m").setUp("try { org.lib.A.run(); } catch (NoSuchMethodError e) { mod.log(\"older\"); }"),
                Opcodes.V17,
                code -> code.visitMethodInsn(Opcodes.INVOKESTATIC, "java/lang/Math", "later", "()V", false)));
        assertThat(log).containsExactly("[m] older");
        assertThat(problems(city)).startsWith("warning[missing-member]");
    }
}
