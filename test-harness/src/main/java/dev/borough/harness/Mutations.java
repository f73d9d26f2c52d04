package dev.borough.harness;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Finds calls that change a static collection, atomic or generator. ArchUnit does not know what a method is called on. */
final class Mutations {
    private static final Pattern CHANGES = Pattern.compile(
            "(java/util/.*|java/lang/StringBuilder|dev/borough/api/ecs/Rng)\\."
                    + "((add|put|remove|retain|compute|offer|poll|next|getAnd|compareAnd)([A-Z]\\w*)?|\\w+AndGet|set|clear|merge|push|pop|append|increment)");

    private Mutations() {}

    /** Whether a class's methods of some name change what a static field holds. */
    static boolean change(URI classFile, String methodName, String field) {
        try (InputStream bytes = classFile.toURL().openStream()) {
            ClassNode type = new ClassNode();
            new ClassReader(bytes).accept(type, ClassReader.SKIP_DEBUG);
            for (MethodNode method : type.methods) {
                if (method.name.matches(Pattern.quote(methodName) + "|lambda\\$" + Pattern.quote(methodName)
                                + "\\$\\d+|lambda\\$new\\$\\d+")
                        && change(method, new Analyzer<>(new SourceInterpreter()).analyze(type.name, method), field))
                    return true;
            }
            return false;
        } catch (IOException | AnalyzerException e) {
            throw new IllegalStateException("cannot read " + classFile, e);
        }
    }

    private static boolean change(MethodNode method, Frame<SourceValue>[] frames, String field) {
        return IntStream.range(0, frames.length)
                .filter(i -> frames[i] != null)
                .boxed()
                .flatMap(i -> changedBy(method.instructions.get(i), frames[i]))
                .anyMatch(source -> source instanceof FieldInsnNode read
                        && read.getOpcode() == Opcodes.GETSTATIC
                        && read.name.equals(field));
    }

    /** The instructions that gave the object that this one changes. */
    private static Stream<AbstractInsnNode> changedBy(AbstractInsnNode instruction, Frame<SourceValue> frame) {
        if (!(instruction instanceof MethodInsnNode call)
                || call.getOpcode() == Opcodes.INVOKESTATIC
                || !CHANGES.matcher(call.owner + "." + call.name).matches()) return Stream.empty();
        return frame.getStack(frame.getStackSize() - 1 - Type.getArgumentCount(call.desc)).insns.stream();
    }
}
