package dev.borough.host.link;

import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.host.fixture.Assembled;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import dev.borough.host.game.Report;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** A mod that would hang the game is stopped and named, and the city goes on. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WatchdogTest extends WithMods {
    private static final String MEMBERS = """
        @Component("p") public static class P { public int n; }
        static void spin() { while (true) {} }
        static long tree(int n) { return n == 0 ? 1 : tree(n - 1) + tree(n - 1); }
        static void again() { try { again(); } finally { again(); } }
        static class Endless extends RuntimeException { public String getMessage() { spin(); return ""; } }""";

    private static final ModJar WITNESS = ModJar.of("w")
            .setUp("mod.systems().add(\"s\", Phase.FIXED_UPDATE, s -> f -> mod.log(\"tick \" + f.tick()));");

    private CityBuilder impatient(ModJar... mods) {
        return builder(mods).threads(2).timeout(Duration.ofMillis(250));
    }

    private static ModJar updating(String statements) {
        return ModJar.of("m").setUp("""
            mod.systems().add("make", Phase.LOAD, s -> f -> f.commands().createMany(200_000, P.class));
            mod.systems().add("s", Phase.FIXED_UPDATE, s -> { var q = s.query().write(P.class).build(); return f -> {
              f.commands().destroy(q); %s }; });""".formatted(statements), MEMBERS);
    }

    private void assertStopped(ModJar mod) {
        City city = keep(impatient(mod, WITNESS).create());
        int entities = city.entities();
        city.tick(2);
        assertThat(states(city)).containsExactly("w loaded", "m failed");
        assertThat(problems(city))
                .contains(
                        "error[mod-timeout]: mod \"m\" 1.0.0 failed in system m:s at tick 0: it used more than 0.25 s",
                        "Main.java:");
        assertThat(city.entities()).isEqualTo(entities);
        assertThat(log).containsExactly("[w] tick 0", "[w] tick 1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "spin();",
                "long n = 0; for (int a = 0; a < 1 << 30; a++) for (int b = 0; b < 1 << 30; b++) n += n * a ^ b; mod.log(\"\" + n);",
                "try { spin(); } catch (Throwable t) {}",
                "try { spin(); } catch (Throwable t) { throw new IllegalStateException(); }",
                "while (true) { try { spin(); } catch (Throwable t) {} finally { continue; } }",
                "synchronized (this) { while (true) { synchronized (mod) {} } }",
                "tree(90);",
                "again();",
                "throw new Endless();",
                "Stream.generate(() -> 1).forEach(i -> {});",
                "Stream.iterate(1, UnaryOperator.identity()).anyMatch(Objects::isNull);",
                "new Random(1).ints(0, 5).distinct().limit(6).sum();",
                "q.forEach(p -> { while (p.n >= 0) p.n &= 1; });",
                "while (true) q.forEach(p -> p.n++);",
                "while (true) q.parallelForEach(p -> p.n++);",
                "try { q.parallelForEach(p -> spin()); } catch (Throwable t) {}"
            })
    void howeverItHangs(String statements) {
        assertStopped(updating(statements));
    }

    static List<Consumer<MethodVisitor>> loopsThatJavacNeverEmits() {
        return List.of(
                code -> {
                    Label handler = new Label();
                    Label end = new Label();
                    code.visitTryCatchBlock(handler, end, handler, null);
                    code.visitInsn(Opcodes.ACONST_NULL);
                    code.visitLabel(handler);
                    code.visitInsn(Opcodes.ATHROW);
                    code.visitLabel(end);
                },
                code -> {
                    Label top = new Label();
                    Label end = new Label();
                    code.visitTryCatchBlock(top, end, top, null);
                    code.visitInsn(Opcodes.ACONST_NULL);
                    code.visitLabel(top);
                    code.visitInsn(Opcodes.ICONST_0);
                    code.visitLookupSwitchInsn(top, new int[0], new Label[0]);
                    code.visitLabel(end);
                });
    }

    @ParameterizedTest
    @MethodSource("loopsThatJavacNeverEmits")
    void throughAHandlerThatCoversItself(Consumer<MethodVisitor> loop) {
        assertStopped(Assembled.library(updating("org.lib.A.run();"), Opcodes.V1_4, loop));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "spin();",
                "mod.systems().add(\"s\", Phase.UPDATE, s -> { spin(); return null; });",
                "mod.placeholders().onCreation(c -> spin());",
                "mod.placeholders().adjustWeight((site, prefab, weight) -> { try { spin(); } catch (Throwable t) {} return weight; });",
                "mod.placeholders().themeAt(site -> { tree(90); return null; });"
            })
    void whileTheCityIsMadeItIsMadeAgainWithoutTheMod(String statements) {
        ModJar trees = ModJar.of("t").data("{'prefabs': [{'id': 'oak'}, {'id': 'any', 'variations': ['oak']}]}");
        City city = keep(impatient(trees, ModJar.of("m").setUp(statements, MEMBERS))
                .mapText(scatter("t:any", 200_000))
                .create());
        assertThat(problems(city)).startsWith("error[mod-timeout]: mod \"m\"");
        assertThat(city.hash())
                .isEqualTo(sound(scatter("t:any", 200_000), trees).hash());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "while (true) mods.lib.Main.sum(200_000); | m",
                "mods.lib.Main.sum(-1); | lib",
                "mods.lib.Main.once(() -> spin()); | m",
                "mods.lib.Main.forever(() -> tree(3)); | lib"
            })
    void betweenTwoModsTheOneWhoseLoopItIsTakesTheBlame(String statements, String culprit) {
        ModJar library = ModJar.of("lib")
                .setUp(
                        "",
                        "public static void once(Runnable r) { r.run(); } public static void forever(Runnable r) { while (true) r.run(); } public static long sum(long n) { long sum = 0; while (n-- != 0) sum += sum ^ n; return sum; }");
        City city = keep(impatient(library, updating(statements).needs(library)).create());
        city.tick(1);
        assertThat(city.report().problems())
                .filteredOn(problem -> problem.code() == Code.MOD_TIMEOUT)
                .extracting(Problem::mod)
                .containsExactly(culprit);
    }

    @Test
    void aClassCannotHideByItsName() {
        assertStopped(updating("A$$Lambda.run();")
                .source("mods.m.A", "class A {} class A$$Lambda { static void run() { while (true) {} } }"));
    }

    @Test
    void anOverflowIsBlamedOnWhoeverRecursed() {
        ModJar helper = ModJar.of("lib")
                .setUp("", "public static int label(int n) { return String.format(\"%d\", n).length(); }");
        City city = start(
                helper,
                ModJar.of("m")
                        .needs(helper)
                        .setUp("f(1);", "static int f(int n) { return f(mods.lib.Main.label(n)) + 1; }"));
        assertThat(states(city)).containsExactly("lib loaded", "m failed");
    }

    @Test
    void aModThatWaitsForALockIsReportedAsStuck() throws InterruptedException {
        BlockingQueue<Report> reports = new LinkedBlockingQueue<>();
        Object lock = "the test's lock";
        City city = keep(builder(
                        ModJar.of("m")
                                .setUp(
                                        "mod.systems().add(\"s\", Phase.UPDATE, s -> f -> { synchronized (\"the test's lock\") {} });"))
                .timeout(Duration.ofMillis(100))
                .whenStuck(reports::add)
                .create());
        Thread driver = new Thread(() -> city.tick(1));
        synchronized (lock) {
            driver.start();
            assertThat(problems(reports.take()))
                    .contains("error[mod-timeout]: mod \"m\"", "took more than 1.2 s", "cannot be stopped");
        }
        driver.join();
    }

    @Test
    void theLimitIsForOneCallbackAndNotForTheirSum() {
        ModJar busy = ModJar.of("m").setUp("mod.systems().add(\"s\", Phase.UPDATE, s -> f -> tree(16));", MEMBERS);
        City city = keep(impatient(busy).create());
        for (long end = System.nanoTime() + 1_000_000_000; System.nanoTime() < end; ) city.tick(1);
        assertThat(problems(city)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "new Object() { void f() { f(); } }.f();, StackOverflowError",
        "throw new OutOfMemoryError();, OutOfMemoryError"
    })
    void anErrorOfItsOwnMakingFailsItLikeAnyException(String statement, String error) {
        City city = start(updating(statement), WITNESS);
        city.tick(2);
        assertThat(problems(city)).startsWith("error[mod-failed]: mod \"m\"").contains(error);
        assertThat(log).hasSize(2);
    }
}
