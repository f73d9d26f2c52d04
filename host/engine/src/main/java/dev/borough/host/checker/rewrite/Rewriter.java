package dev.borough.host.checker.rewrite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.borough.host.checker.rules.Judge;
import dev.borough.host.checker.rules.Substitute;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Rewrites one mod's classes, each when it is first needed. Any thread may ask. */
public final class Rewriter {
    private static final Map<String, String> RENAMED = Substitute.classes(Substitute.Kind.RENAME);

    private final Judge judge;
    private final Function<String, byte @Nullable []> originals;
    private final Map<String, byte[]> rewritten = new ConcurrentHashMap<>();
    private final StandIns standIns;

    /** @param originals gives the bytes that were checked, by a class's name with slashes */
    public Rewriter(Judge judge, Function<String, byte @Nullable []> originals) {
        this.judge = judge;
        this.originals = originals;
        standIns = new StandIns(judge.scope);
    }

    public static boolean isFinalizer(int access, String name, String descriptor) {
        return name.equals("finalize") && descriptor.equals("()V") && (access & Opcodes.ACC_STATIC) == 0;
    }

    /** The bytes to define, or null if the mod has no such class. */
    public byte @Nullable [] rewritten(String name) {
        try {
            return originals.apply(name) == null ? standIns.write(name) : prepare(name);
        } catch (RuntimeException | AssertionError e) {
            throw new ClassFormatError(
                    name.replace('/', '.') + " is damaged, or leaves no room for the host's checks: " + e);
        }
    }

    /** Throws what ASM does, if the class cannot be rewritten. */
    public byte[] prepare(String name) {
        byte[] bytes = rewritten.get(name);
        if (bytes == null) {
            bytes = rewrite(requireNonNull(parse(name)));
            rewritten.put(name, bytes);
        }
        return bytes;
    }

    /** Adds an empty class for each that this one names and that is not there. */
    public void standInFor(String name) {
        standIns.cover(requireNonNull(parse(name)));
    }

    private @Nullable ClassNode parse(String name) {
        byte[] bytes = originals.apply(name);
        if (bytes == null) return null;
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, 0);
        return type;
    }

    private byte[] rewrite(ClassNode type) {
        tidy(type);
        Bridges.add(type, judge);
        Budget budget = new Budget();
        LoopBodies bodies = new LoopBodies(this::parse, budget);
        Policing policing = new Policing(type, judge);
        for (MethodNode method : type.methods) {
            policing.apply(method);
            bodies.describeIn(method);
            CommandCalls.rewrite(type, method, budget);
            Polling.insert(method, judge.scope.mod);
        }
        type.superName = Substitution.made(type.superName);
        ClassWriter writer = new ClassWriter(0);
        String text = new String(requireNonNull(originals.apply(type.name)), ISO_8859_1);
        boolean renames = RENAMED.keySet().stream().anyMatch(text::contains);
        type.accept(renames ? new ClassRemapper(writer, new SimpleRemapper(Opcodes.ASM9, RENAMED)) : writer);
        return writer.toByteArray();
    }

    private static void tidy(ClassNode type) {
        type.methods.removeIf(method -> isFinalizer(method.access, method.name, method.desc));
        // The host reads these, and reading one that holds a mod's enum would run that enum's initialiser.
        Stream.of(
                        Stream.of(type).map(each -> each.visibleAnnotations),
                        type.fields.stream().map(each -> each.visibleAnnotations),
                        type.methods.stream().map(each -> each.visibleAnnotations))
                .flatMap(lists -> lists)
                .filter(Objects::nonNull)
                .forEach(annotations ->
                        annotations.removeIf(annotation -> !annotation.desc.startsWith("Ldev/borough/api/")));
        if ((type.version & 0xFFFF) < Opcodes.V1_5) {
            // The first version that can load a class as a constant. It is stricter about one flag.
            type.version = Opcodes.V1_5;
            if ((type.access & Opcodes.ACC_INTERFACE) != 0) type.access &= ~Opcodes.ACC_SUPER;
        }
    }
}
