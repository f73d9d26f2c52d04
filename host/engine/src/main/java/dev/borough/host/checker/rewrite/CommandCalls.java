package dev.borough.host.checker.rewrite;

import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Entity;
import dev.borough.host.link.CommandSite;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Frame;

/**
 * Turns the calls that record component values into {@link CommandSite}s. A {@code create} loses its array on the way,
 * since JDK 17 allocates whatever is put in one.
 */
final class CommandCalls {
    private static final String BUFFER = Type.getInternalName(CommandBuffer.class);
    private static final String ENTITY = Type.getDescriptor(Entity.class);
    private static final String OBJECT = Type.getDescriptor(Object.class);
    private static final int MOST_COMPONENTS = 32;
    private static final Handle LINK = new Handle(
            Opcodes.H_INVOKESTATIC,
            Type.getInternalName(CommandSite.class),
            "link",
            "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/CallSite;",
            false);

    private final ClassNode type;
    private final MethodNode method;
    private final AbstractInsnNode[] code;
    private final Budget budget;
    private Frame<BasicValue> @Nullable [] frames;

    private CommandCalls(ClassNode type, MethodNode method, Budget budget) {
        this.budget = budget;
        this.type = type;
        this.method = method;
        code = method.instructions.toArray();
    }

    static void rewrite(ClassNode type, MethodNode method, Budget budget) {
        try {
            if ((type.version & 0xFFFF) >= Opcodes.V1_7) new CommandCalls(type, method, budget).rewrite();
        } catch (AnalyzerException e) {
            throw new IllegalArgumentException(e);
        }
    }

    private void rewrite() throws AnalyzerException {
        Map<MethodInsnNode, String> sites = new LinkedHashMap<>();
        List<AbstractInsnNode> removed = new ArrayList<>();
        for (int at = 0; at < code.length; at++) {
            if (!(code[at] instanceof MethodInsnNode call)
                    || call.getOpcode() != Opcodes.INVOKEINTERFACE
                    || !call.owner.equals(BUFFER)) continue;
            if (call.name.equals("add") && call.desc.equals("(" + ENTITY + OBJECT + ")V"))
                sites.put(call, call.desc.substring(1));
            List<AbstractInsnNode> packing =
                    call.name.equals("create") && call.desc.equals("([" + OBJECT + ")" + ENTITY)
                            ? packing(at)
                            : List.of();
            if (packing.isEmpty()) continue;
            sites.put(call, OBJECT.repeat(packing.size() / 3) + ")" + ENTITY);
            removed.addAll(packing);
        }
        method.maxStack += removed.size() / 3;
        removed.forEach(method.instructions::remove);
        sites.forEach((call, rest) ->
                method.instructions.set(call, new InvokeDynamicInsnNode(call.name, "(L" + BUFFER + ";" + rest, LINK)));
    }

    /**
     * The instructions that make and fill a call's array as javac does: two, and three for each element. None if it is made
     * in any other way, or if the code on the way branches.
     */
    private List<AbstractInsnNode> packing(int call) throws AnalyzerException {
        if (frames == null && !budget.affords(method)) return List.of();
        List<AbstractInsnNode> packing = new ArrayList<>();
        List<Integer> numbers = new ArrayList<>();
        int depth = depthAt(call);
        int at = previous(call);
        while (at > 0 && code[at].getOpcode() == Opcodes.AASTORE && numbers.size() < MOST_COMPONENTS) {
            packing.add(code[at]);
            while (at > 0 && depthAt(at) > depth + 1) at = previous(at);
            int dup = previous(at);
            if (dup < 0 || code[dup].getOpcode() != Opcodes.DUP || depthAt(dup) != depth) return List.of();
            numbers.add(0, constant(code[at]));
            packing.addAll(List.of(code[at], code[dup]));
            at = previous(dup);
        }
        int size = previous(at);
        if (size < 0
                || code[at].getOpcode() != Opcodes.ANEWARRAY
                || constant(code[size]) != numbers.size()
                || !numbers.equals(IntStream.range(0, numbers.size()).boxed().toList())) return List.of();
        packing.addAll(List.of(code[at], code[size]));
        return packing;
    }

    /** The instruction before this one, or -1 if control can arrive or leave between them. */
    private int previous(int from) {
        int at = from - 1;
        while (at >= 0 && code[at].getOpcode() < 0 && !(code[at] instanceof FrameNode)) at--;
        return at < 0 || code[at] instanceof FrameNode || code[at] instanceof JumpInsnNode ? -1 : at;
    }

    private int depthAt(int at) throws AnalyzerException {
        if (frames == null) frames = new Analyzer<>(new BasicInterpreter()).analyze(type.name, method);
        return frames[at] == null ? 0 : frames[at].getStackSize();
    }

    private static int constant(AbstractInsnNode instruction) {
        if (instruction instanceof IntInsnNode push && push.getOpcode() == Opcodes.BIPUSH) return push.operand;
        int small = instruction.getOpcode() - Opcodes.ICONST_0;
        return small <= 5 ? small : -1;
    }
}
