package dev.borough.host.checker.rewrite;

import static java.util.Objects.requireNonNull;

import dev.borough.host.checker.rules.Judge;
import dev.borough.host.checker.rules.References;
import dev.borough.host.checker.rules.Verdict;
import dev.borough.host.checker.scope.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Turns each method reference to the JDK, or to anything that may not run as it is, into a lambda. Its call is then
 * substituted, trapped and polled like any other.
 */
final class Bridges {
    private static final Map<Integer, Integer> OPCODES = Map.of(
            Opcodes.H_INVOKESTATIC, Opcodes.INVOKESTATIC,
            Opcodes.H_INVOKEVIRTUAL, Opcodes.INVOKEVIRTUAL,
            Opcodes.H_INVOKEINTERFACE, Opcodes.INVOKEINTERFACE,
            Opcodes.H_NEWINVOKESPECIAL, Opcodes.INVOKESPECIAL);

    private Bridges() {}

    static void add(ClassNode type, Judge judge) {
        for (MethodNode method : List.copyOf(type.methods)) {
            int line = 0;
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof LineNumberNode number) line = number.line;
                if (instruction instanceof InvokeDynamicInsnNode lambda
                        && References.isLambda(lambda.bsm)
                        && lambda.bsmArgs.length > 1
                        && lambda.bsmArgs[1] instanceof Handle target
                        && OPCODES.containsKey(target.getTag())
                        && needsOne(judge.of(Member.of(target)))) {
                    MethodNode bridge =
                            write("reference$" + type.methods.size(), target, Type.getArgumentTypes(lambda.desc), line);
                    type.methods.add(bridge);
                    lambda.bsmArgs[1] = new Handle(
                            Opcodes.H_INVOKESTATIC,
                            type.name,
                            bridge.name,
                            bridge.desc,
                            (type.access & Opcodes.ACC_INTERFACE) != 0);
                }
            }
        }
    }

    private static boolean needsOne(Verdict verdict) {
        return !verdict.runsAsItIs() || requireNonNull(verdict.declarer()).isJdk();
    }

    /** A static method must take what is captured as exactly that type, where a receiver could be of a subtype. */
    private static MethodNode write(String name, Handle target, Type[] captured, int line) {
        boolean constructs = target.getTag() == Opcodes.H_NEWINVOKESPECIAL;
        Type owner = Type.getObjectType(target.getOwner());
        List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
        if (!constructs && target.getTag() != Opcodes.H_INVOKESTATIC)
            parameters.add(0, captured.length > 0 ? captured[0] : owner);
        String descriptor = Type.getMethodDescriptor(
                constructs ? owner : Type.getReturnType(target.getDesc()), parameters.toArray(Type[]::new));
        MethodNode bridge = new MethodNode(
                Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC, name, descriptor, null, null);
        GeneratorAdapter code = new GeneratorAdapter(bridge, bridge.access, name, descriptor);
        code.visitLineNumber(line, code.mark());
        if (constructs) {
            code.newInstance(owner);
            code.dup();
        }
        code.loadArgs();
        code.visitMethodInsn(
                requireNonNull(OPCODES.get(target.getTag())),
                target.getOwner(),
                target.getName(),
                target.getDesc(),
                target.isInterface());
        code.returnValue();
        bridge.maxLocals = Type.getArgumentsAndReturnSizes(descriptor) >> 2;
        bridge.maxStack = bridge.maxLocals + 2;
        return bridge;
    }
}
