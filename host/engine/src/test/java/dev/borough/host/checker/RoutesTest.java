package dev.borough.host.checker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.World;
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
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, name, null, "java/lang/Object", null);
        MethodVisitor code = writer.visitMethod(Opcodes.ACC_STATIC, "f", "()V", null, null);
        body.accept(code);
        code.visitInsn(Opcodes.RETURN);
        code.visitMaxs(0, 0);
        return writer.toByteArray();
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
                "nondeterministic-api | System.nanoTime()",
                "nondeterministic-api | new Random() {}"
            })
    void whatWouldGetRoundTheCheckerIsRefused(String code, String expression) {
        assertRefused(ModJar.of("m").setUp("", "Object f() throws Exception { return " + expression + "; }"), code);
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
    void aLibrarysReflectionIsTrappedAndCanBeCaught() {
        City city = start(ModJar.of("m").setUp("mod.log(org.lib.A.probe());").source("org.lib.A", """
    public class A { public static String probe() {
      try { return "" + World.class.getMethods().length; } catch (SecurityException e) { return "trapped"; } } }"""));
        assertThat(log).containsExactly("[m] trapped");
        assertThat(problems(city)).startsWith("warning[forbidden-api]");
    }

    @Test
    void whatJavacEmitsForHonestCodePasses() {
        City city = start(ModJar.of("m").setUp("""
    try (AutoCloseable c = () -> {}) {
      synchronized (this) { assert mod != null; }
      String word = switch (Kind.B) { case A -> "a"; case B -> "b"; };
      mod.log(word + new Pair(1, 2) + java.util.stream.Stream.of(3, 4).map(String::valueOf).toList());
    } catch (Throwable e) { mod.log("no"); }""", "enum Kind { A, B } record Pair(int a, int b) {}"));
        assertThat(problems(city)).isEmpty();
        assertThat(log).containsExactly("[m] bPair[a=1, b=2][3, 4]");
    }

    @Test
    void whatAModIsHandedIsNoWorld() {
        start(ModJar.of("m").setUp("""
    mod.systems().add("s", Phase.LOAD, setup -> frame -> mod.log("" + List.of(mod, setup, frame, frame.commands())
        .stream().anyMatch(o -> o instanceof World)));"""));
        assertThat(log).containsExactly("[m] false");
    }
}
