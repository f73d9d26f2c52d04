package dev.borough.host.checker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.World;
import dev.borough.host.fixture.Assembled;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import dev.borough.host.game.ModInfo;
import dev.borough.host.game.Report;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Every way to name what a mod may not use. These mods are only checked: none of their code runs. */
class RoutesTest extends WithMods {
    private static final String WORLD = Type.getInternalName(World.class);
    private static final String DESTROY = "(" + Type.getDescriptor(Entity.class) + ")V";
    private static final Handle DESTROYING = new Handle(Opcodes.H_INVOKEINTERFACE, WORLD, "destroy", DESTROY, true);

    private Report check(ModJar mod) {
        return City.builder().check(List.of(mod.writeTo(folder)));
    }

    private void assertRefused(ModJar mod, String code) {
        Report report = check(mod);
        assertThat(report.mods()).extracting(ModInfo::state).containsExactly("refused");
        assertThat(problems(report)).contains("error[" + code + "]");
    }

    @Test
    void aRefusalGivesThePlaceAndTheFix() {
        ModJar mod = ModJar.of("rogue").setUp("World world = null;\n\nRunnable r = () -> world.destroy(Entity.NONE);");
        assertThat(problems(check(mod))).isEqualTo("""
    error[structural-change]: mod "rogue" destroys an entity outside a command buffer
      at mods.rogue.Main.setUp (Main.java:3), in a lambda
      fix: replace World.destroy(entity) with frame.commands().destroy(entity)""");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "void f(World w) { w.create(); }",
                "void f(World w) { w.instantiate(null); }",
                "void f(World w) { w.add(null, new Tree()); }",
                "void f(World w) { w.add(null, Tree.class); }",
                "void f(World w) { w.append(null, new Node()); }",
                "void f(World w) { w.remove(null, Tree.class); }",
                "void f(World w) { w.run(null); }",
                "void f(World w) { w.run(null, null); }",
                "void f(World w) { w.playBack(null); }",
                "void f(World w) { w.moveIn(w); }",
                "Consumer<Entity> f(World w) { return w::destroy; }",
                "BiConsumer<World, Entity> f = World::destroy;",
                "Object f = (BiConsumer<World, Entity> & java.io.Serializable) World::destroy;",
                "static World w; static { w.destroy(null); }",
                "interface Mine extends World {} void f(Mine w) { w.destroy(null); }",
                "interface Mine extends World { void destroy(Entity e); } void f(Mine w) { w.destroy(null); }",
                "abstract static class Mine implements World { void f() { destroy(null); } }",
                "Object f(World w) { return new Object() { int x = w.create().hashCode(); }; }"
            })
    void aStructuralMethodIsRefusedByEveryRouteOfJavac(String members) {
        assertRefused(ModJar.of("m").setUp("", members), "structural-change");
    }

    @Test
    void aBundledLibraryIsNoHidingPlace() {
        assertRefused(
                ModJar.of("m").setUp("").source("org.lib.A", "class A { void f(World w) { w.destroy(null); } }"),
                "structural-change");
    }

    @Test
    void norIsADependencysSubtype() {
        ModJar library = ModJar.of("lib").setUp("", "public interface Mine extends World {}");
        City city = start(
                library, ModJar.of("m").needs(library).setUp("", "void f(mods.lib.Main.Mine w) { w.destroy(null); }"));
        assertThat(states(city)).containsExactly("lib loaded", "m refused");
        assertThat(problems(city)).contains("structural-change");
    }

    static List<Consumer<MethodVisitor>> hiddenHandles() {
        Handle invoke =
                new Handle(Opcodes.H_INVOKESTATIC, "java/lang/invoke/ConstantBootstraps", "invoke", "()V", false);
        Handle concat = new Handle(
                Opcodes.H_INVOKESTATIC,
                "java/lang/invoke/StringConcatFactory",
                "makeConcatWithConstants",
                "()V",
                false);
        ConstantDynamic inner = new ConstantDynamic("a", "Ljava/lang/Object;", invoke, DESTROYING);
        return List.of(
                code -> code.visitLdcInsn(DESTROYING),
                code -> code.visitLdcInsn(inner),
                code -> code.visitLdcInsn(new ConstantDynamic("b", "Ljava/lang/Object;", invoke, inner)),
                code -> code.visitInvokeDynamicInsn("x", "()Ljava/lang/Object;", DESTROYING),
                code -> code.visitInvokeDynamicInsn("x", "()Ljava/lang/Object;", concat, "", inner));
    }

    @ParameterizedTest
    @MethodSource("hiddenHandles")
    void aHandleIsFoundInAnyConstant(Consumer<MethodVisitor> route) {
        assertRefused(ModJar.of("m").entry("org/lib/A.class", classWith("org/lib/A", route)), "structural-change");
    }

    private static byte[] classWith(String name, Consumer<MethodVisitor> body) {
        return Assembled.withRun(name, Opcodes.V17, body);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Object f() { return dev.borough.host.game.City.builder(); }",
                "Object f = dev.borough.host.ecs.storage.Storage.ALL_ROWS;",
                "Object f = dev.borough.host.game.City.class;",
                "Object f = new dev.borough.host.game.City[0][];",
                "boolean f(Object o) { return o instanceof dev.borough.host.ecs.EntityWorld; }",
                "dev.borough.host.game.City f;",
                "void f(dev.borough.host.game.City city) {}",
                "void f() { try { f(); } catch (dev.borough.host.link.ModFault e) {} }",
                "Consumer<String> f = dev.borough.host.link.Traps::spring;",
                "static class P extends org.pf4j.Plugin {}",
                "static class P implements org.pf4j.ExtensionPoint {}"
            })
    void anyMentionOfTheHostIsRefused(String members) {
        assertRefused(ModJar.of("m").setUp("", members), "host-internals");
    }

    @ParameterizedTest
    @CsvSource({
        "dev/borough/host/game/Mine.class, dev/borough/host/game/Mine, host-internals",
        "org/pf4j/Mine.class, org/pf4j/Mine, host-internals",
        "a/Harmless.class, dev/borough/host/game/Mine, host-internals",
        "a/Harmless.class, a/Other, bad-class",
        "java/util/Mine.class, java/util/Mine, bad-class"
    })
    void aClassMustBeWhereItSaysAndNotInOthersPackages(String path, String name, String code) {
        assertRefused(ModJar.of("m").entry(path, classWith(name, body -> {})), code);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "forbidden-api | World.class.getMethods()",
                "forbidden-api | Class.forName(\"x\")",
                "forbidden-api | getClass().getClassLoader()",
                "forbidden-api | java.lang.invoke.MethodHandles.lookup()",
                "forbidden-api | ServiceLoader.load(Mod.class)",
                "forbidden-api | new java.io.ObjectInputStream(null)",
                "forbidden-api | new java.io.File(\"x\")",
                "forbidden-api | new Formatter(\"x\")",
                "forbidden-api | new java.io.PrintWriter(\"x\")",
                "forbidden-api | Integer.getInteger(\"x\")",
                "forbidden-api | new Thread() {}",
                "forbidden-api | (IntConsumer) System::exit",
                "forbidden-api | new java.io.PrintStream(\"x\")",
                "forbidden-api | new Scanner((java.io.File) null)",
                "forbidden-api | (Function<String, Integer>) Integer::getInteger",
                "forbidden-api | Boolean.getBoolean(\"x\")",
                "forbidden-api | System.getProperty(\"x\")",
                "forbidden-api | System.getenv()",
                "forbidden-api | System.in",
                "forbidden-api | new ProcessBuilder()",
                "forbidden-api | new java.net.Socket()",
                "forbidden-api | java.nio.file.Path.of(\"x\")",
                "forbidden-api | new Timer()",
                "forbidden-api | java.util.concurrent.CompletableFuture.runAsync(null)",
                "forbidden-api | new ClassLoader() {}",
                "forbidden-api | new Object() { void f() throws Exception { wait(); } }",
                "forbidden-api | new Object() { protected void finalize() {} }",
                "forbidden-api | new Object() { native void f(); }",
                "forbidden-api | new Properties() {}",
                "forbidden-api | new java.io.PrintWriter(\"x\") {}",
                "forbidden-api | new Object() { abstract class P implements java.nio.file.Path {} }",
                "forbidden-api | java.util.random.RandomGenerator.getDefault()",
                "nondeterministic-api | (Supplier<Random>) Random::new",
                "nondeterministic-api | (Consumer<List<?>>) Collections::shuffle",
                "nondeterministic-api | java.time.LocalDate.now()",
                "nondeterministic-api | java.time.ZoneId.systemDefault()",
                "nondeterministic-api | new Date()",
                "nondeterministic-api | UUID.randomUUID()",
                "nondeterministic-api | Math.random()",
                "nondeterministic-api | System.identityHashCode(this)",
                "nondeterministic-api | new WeakHashMap<>()",
                "nondeterministic-api | new IdentityHashMap<>() {}",
                "nondeterministic-api | new java.util.concurrent.ConcurrentHashMap<>()",
                "nondeterministic-api | System.nanoTime()",
                "nondeterministic-api | new Random() {}"
            })
    void whatWouldGetRoundTheCheckerIsRefused(String code, String expression) {
        assertRefused(ModJar.of("m").setUp("", "Object f() throws Exception { return " + expression + "; }"), code);
    }

    @Test
    void aStaticMemberIsFoundThroughALibrarysSubclass() {
        Report report = check(
                ModJar.of("m").setUp("org.lib.T.dumpStack();").source("org.lib.T", "public class T extends Thread {}"));
        assertThat(problems(report)).contains("error[forbidden-api]: mod \"m\" uses java.lang.Thread.dumpStack");
    }

    @Test
    void anInterfaceThatDeclaresAMethodOfObjectHidesNothing() {
        ClassWriter waiter = new ClassWriter(0);
        waiter.visit(
                Opcodes.V17, Opcodes.ACC_INTERFACE | Opcodes.ACC_ABSTRACT, "mods/m/W", null, "java/lang/Object", null);
        waiter.visitMethod(Opcodes.ACC_PUBLIC | Opcodes.ACC_ABSTRACT, "wait", "()V", null, null);
        byte[] caller = classWith("mods/m/A", code -> {
            code.visitInsn(Opcodes.ACONST_NULL);
            code.visitMethodInsn(Opcodes.INVOKEINTERFACE, "mods/m/W", "wait", "()V", true);
        });
        assertRefused(
                ModJar.of("m")
                        .setUp("")
                        .entry("mods/m/W.class", waiter.toByteArray())
                        .entry("mods/m/A.class", caller),
                "forbidden-api");
    }

    @Test
    void anArraysMethodsAreThoseOfObject() {
        byte[] caller = classWith("mods/m/A", code -> {
            code.visitInsn(Opcodes.ACONST_NULL);
            code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, "[I", "wait", "()V", false);
        });
        assertRefused(ModJar.of("m").setUp("").entry("mods/m/A.class", caller), "forbidden-api");
    }

    @Test
    void aNameInOverlongUtf8IsStillTheHosts() {
        byte[] bytes = classWith(
                "org/lib/A",
                code -> code.visitFieldInsn(Opcodes.GETSTATIC, "XXev/borough/host/link/Polls", "alarms", "I"));
        int at = new String(bytes, java.nio.charset.StandardCharsets.ISO_8859_1).indexOf("XXev");
        bytes[at] = (byte) 0xC1;
        bytes[at + 1] = (byte) 0xA4;
        assertRefused(ModJar.of("m").entry("org/lib/A.class", bytes), "host-internals");
    }

    @Test
    void aSupertypeThatIsItsOwnGetsAVerdict() {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, "mods/m/Main", null, "mods/m/Main", null);
        City city = start(
                ModJar.of("m").manifest("'main': 'mods.m.Main'").entry("mods/m/Main.class", writer.toByteArray()));
        assertThat(problems(city)).contains("error[mod-failed]", "ClassCircularityError");
    }

    @Test
    void aMethodWithNoRoomForItsPollsIsRefused() {
        byte[] full = classWith("mods/m/A", code -> {
            for (int i = 0; i < 65_533; i++) code.visitInsn(Opcodes.NOP);
        });
        assertThat(problems(check(ModJar.of("m").setUp("").entry("mods/m/A.class", full))))
                .contains("error[bad-class]", "leaves no room");
    }

    @Test
    void aJumpIntoAnInstructionIsRefused() {
        byte[] bytes = classWith("mods/m/A", code -> {
            Label top = new Label();
            code.visitLabel(top);
            code.visitJumpInsn(Opcodes.GOTO, top);
        });
        bytes[new String(bytes, java.nio.charset.StandardCharsets.ISO_8859_1).indexOf("\u00a7\0\0") + 2] = 1;
        assertRefused(ModJar.of("m").setUp("").entry("mods/m/A.class", bytes), "bad-class");
    }

    @Test
    void aClassThatCannotBeParsedRefusesItsMod() {
        byte[] whole = classWith("a/A", body -> {});
        assertRefused(ModJar.of("m").entry("a/A.class", Arrays.copyOf(whole, whole.length / 2)), "bad-class");
    }

    @Test
    void aNewerClassFileSaysWhichJavaItNeeds() {
        byte[] bytes = classWith("a/A", body -> {});
        bytes[7] = 99;
        assertThat(problems(check(ModJar.of("m").entry("a/A.class", bytes)))).contains("compiled for Java 55");
    }

    @Test
    void aVersionedEntryIsNeverDefined() {
        byte[] other = ModJar.of("m").setUp("mod.log(\"versioned\");").files().get("mods/m/Main.class");
        start(ModJar.of("m")
                .setUp("mod.log(\"plain\");")
                .entry("META-INF/versions/17/mods/m/Main.class", other)
                .entry("META-INF/MANIFEST.MF", "Multi-Release: true\n".getBytes(UTF_8)));
        assertThat(log).containsExactly("[m] plain");
    }

    @Test
    void whatAModIsHandedIsNoWorld() {
        start(ModJar.of("m").setUp("""
    mod.systems().add("s", Phase.LOAD, setup -> frame -> mod.log("" + List.of(mod, setup, frame, frame.commands())
        .stream().anyMatch(o -> o instanceof World)));"""));
        assertThat(log).containsExactly("[m] false");
    }
}
