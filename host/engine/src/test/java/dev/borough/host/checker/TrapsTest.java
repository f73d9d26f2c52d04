package dev.borough.host.checker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import dev.borough.host.fixture.Assembled;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import dev.borough.host.problem.Problem;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** A library's forbidden code throws when reached, and has no effect. It aims only at this test's own folder and server. */
class TrapsTest extends WithMods {
    private static final String ATTEMPT =
            "try { org.lib.A.run(); mod.log(\"ran\"); } catch (SecurityException e) { mod.log(\"trapped\"); }";

    private void assertTrapped(ModJar mod) {
        City city = start(mod);
        assertThat(log).containsExactly("[m] trapped");
        assertThat(states(city)).containsExactly("m loaded");
    }

    private static ModJar library(String statements, String members) {
        return ModJar.of("m").setUp(ATTEMPT).source("org.lib.A", """
            import java.io.*; import java.nio.file.*;
            public class A { interface Opener { Object open(String name) throws Exception; } %s
              public static void run() { try { %s } catch (RuntimeException e) { throw e; } catch (Exception e) { throw new Error(e); } } }""".formatted(members, statements));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "new FileOutputStream(NAME);",
                "Files.createFile(Path.of(NAME));",
                "new Formatter(NAME);",
                "new PrintWriter(NAME) {};",
                "((Opener) PrintStream::new).open(NAME);",
                "new java.util.logging.FileHandler(NAME);"
            })
    void noFileIsMade(String statement) {
        Path file = folder.resolve("made");
        assertTrapped(library(statement, "static final String NAME = " + new Gson().toJson(file.toString()) + ";"));
        assertThat(file).doesNotExist();
    }

    @Test
    void noConnectionIsMade() throws IOException {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertTrapped(library("new java.net.Socket((String) null, " + server.getLocalPort() + ");", ""));
            server.setSoTimeout(50);
            assertThatThrownBy(server::accept).isInstanceOf(SocketTimeoutException.class);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Thread t = new Thread(() -> System.out.println(\"thread\")); t.start(); t.join();",
                "java.util.concurrent.CompletableFuture.runAsync(() -> System.out.println(\"pool\")).get();",
                "System.out.println(System.nanoTime());",
                "System.out.println(new Random().nextInt());",
                "System.out.println(Math.random());",
                "System.out.println(World.class.getMethods().length);",
                "System.out.println(System.getenv(\"BOROUGH_UNSET\"));",
                "System.out.println(java.lang.invoke.MethodHandles.lookup());",
                "System.out.println(new Marker() {});",
                "System.out.println((Runnable & Marker) () -> {});"
            })
    void nothingElseHappensEither(String statements) {
        assertTrapped(library(statements, "interface Marker extends javax.security.auth.Destroyable {}"));
    }

    static List<Function<String, Consumer<MethodVisitor>>> shapesThatJavacNeverEmits() {
        Handle open =
                new Handle(Opcodes.H_NEWINVOKESPECIAL, "java/util/Formatter", "<init>", "(Ljava/lang/String;)V", false);
        String lookup = "Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;";
        Handle invoke = new Handle(
                Opcodes.H_INVOKESTATIC,
                "java/lang/invoke/ConstantBootstraps",
                "invoke",
                "(" + lookup + "Ljava/lang/Class;Ljava/lang/invoke/MethodHandle;[Ljava/lang/Object;)Ljava/lang/Object;",
                false);
        Handle concat = new Handle(
                Opcodes.H_INVOKESTATIC,
                "java/lang/invoke/StringConcatFactory",
                "makeConcatWithConstants",
                "(" + lookup
                        + "Ljava/lang/invoke/MethodType;Ljava/lang/String;[Ljava/lang/Object;)Ljava/lang/invoke/CallSite;",
                false);
        Handle label = new Handle(
                Opcodes.H_INVOKESTATIC,
                "java/lang/constant/ClassDesc",
                "of",
                "(Ljava/lang/String;)Ljava/lang/constant/ClassDesc;",
                true);
        Function<String, ConstantDynamic> opening =
                name -> new ConstantDynamic("c", "Ljava/lang/Object;", invoke, open, name);
        return List.of(
                name -> code -> code.visitLdcInsn(opening.apply(name)),
                name -> code -> code.visitLdcInsn(
                        new ConstantDynamic("c", "Ljava/lang/Object;", invoke, label, opening.apply(name))),
                name -> code ->
                        code.visitInvokeDynamicInsn("c", "()Ljava/lang/String;", concat, "\2", opening.apply(name)),
                name -> code -> {
                    code.visitLdcInsn(open);
                    code.visitLdcInsn(name);
                    code.visitMethodInsn(
                            Opcodes.INVOKEVIRTUAL,
                            "java/lang/invoke/MethodHandle",
                            "invoke",
                            "(Ljava/lang/String;)V",
                            false);
                });
    }

    @ParameterizedTest
    @MethodSource("shapesThatJavacNeverEmits")
    void aHandleInAConstantIsNeverCalled(Function<String, Consumer<MethodVisitor>> shape) {
        Path file = folder.resolve("made");
        assertTrapped(Assembled.library(ModJar.of("m").setUp(ATTEMPT), Opcodes.V17, shape.apply(file.toString())));
        assertThat(file).doesNotExist();
    }

    @Test
    void aStaticInitialiserIsTrappedTooAndFailsItsModByName() {
        Path file = folder.resolve("made");
        City city = start(ModJar.of("m")
                .setUp("new org.lib.A();")
                .source(
                        "org.lib.A",
                        "public class A { static { try { new Formatter(" + new Gson().toJson(file.toString())
                                + "); } catch (java.io.IOException e) {} } }"));
        assertThat(problems(city))
                .contains("error[mod-failed]", "new java.util.Formatter is not available to mods", "A.java:1");
        assertThat(file).doesNotExist();
    }

    @Test
    void eachLibraryGetsOneWarning() {
        City city = start(
                ModJar.of("m")
                        .setUp("")
                        .source("org.lib.A", "class A { long f() { return System.nanoTime(); } }")
                        .source("org.lib.more.B", "class B { long f() { return System.nanoTime(); } }")
                        .source(
                                "net.other.C",
                                "class C { Object f() { return new Timer(); } String g() { return System.getProperty(\"x\"); } }"));
        assertThat(city.report().problems())
                .noneMatch(Problem::isError)
                .extracting(Problem::message)
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("the library \"net.other\" has 1 place "),
                        second -> assertThat(second).startsWith("the library \"org.lib\" has 2 places "));
    }
}
