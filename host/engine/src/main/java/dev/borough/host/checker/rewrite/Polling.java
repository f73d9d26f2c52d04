package dev.borough.host.checker.rewrite;

import dev.borough.host.link.Polls;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * Puts {@link Polls} on every way by which a method can go on for ever: its entry, backward jumps, and handlers that an
 * exception can go back to. Once polls throw, control can only move forwards or leave, whatever the code catches.
 */
final class Polling {
    private static final int MOST_BLOCKS = 0xFFFF;

    private Polling() {}

    static void insert(MethodNode method, String mod) {
        InsnList code = method.instructions;
        if (code.size() == 0) return;
        List<AbstractInsnNode> backward = new ArrayList<>();
        for (AbstractInsnNode instruction : code) {
            boolean goesBack = instruction.getOpcode() == Opcodes.RET;
            for (LabelNode target : targetsOf(instruction))
                goesBack |= indexOf(code, target) < code.indexOf(instruction);
            if (goesBack) backward.add(instruction);
        }
        pollHandlers(method, mod);
        backward.forEach(jump -> code.insertBefore(jump, call(Polls.class, "loop", mod)));
        code.insert(call(Polls.class, "enter", mod));
    }

    static InsnList call(Class<?> owner, String name, String argument) {
        InsnList call = new InsnList();
        call.add(new LdcInsnNode(argument));
        call.add(new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(owner), name, "(Ljava/lang/String;)V"));
        return call;
    }

    private static List<LabelNode> targetsOf(AbstractInsnNode instruction) {
        if (instruction instanceof JumpInsnNode jump) return List.of(jump.label);
        if (instruction instanceof TableSwitchInsnNode table)
            return Stream.concat(table.labels.stream(), Stream.of(table.dflt)).toList();
        if (instruction instanceof LookupSwitchInsnNode lookup)
            return Stream.concat(lookup.labels.stream(), Stream.of(lookup.dflt)).toList();
        return List.of();
    }

    /** ASM would give a label in the middle of an instruction some other place, where there is no poll. */
    private static int indexOf(InsnList code, LabelNode label) {
        int index = code.indexOf(label);
        if (index < 0) throw new IllegalArgumentException("a jump leads to no instruction");
        return index;
    }

    /** A handler's poll lies outside every block, so what it throws leaves the method. */
    private static void pollHandlers(MethodNode method, String mod) {
        InsnList code = method.instructions;
        // By the index of a handler, the label that ends its poll.
        NavigableMap<Integer, LabelNode> polled = new TreeMap<>();
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            int handler = indexOf(code, block.handler);
            if (handler >= indexOf(code, block.end)) continue;
            if (indexOf(code, block.start) <= handler && onlyUnlocks(block.handler, block.end))
                block.end = block.handler;
            else polled.put(handler, new LabelNode());
        }
        List<TryCatchBlockNode> blocks = new ArrayList<>();
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            LabelNode from = block.start;
            for (Map.Entry<Integer, LabelNode> gap :
                    polled.subMap(indexOf(code, from), indexOf(code, block.end)).entrySet()) {
                blocks.add(new TryCatchBlockNode(from, (LabelNode) code.get(gap.getKey()), block.handler, block.type));
                from = gap.getValue();
            }
            blocks.add(new TryCatchBlockNode(from, block.end, block.handler, block.type));
            if (blocks.size() > MOST_BLOCKS)
                throw new MethodTooLargeException("", method.name, method.desc, blocks.size());
        }
        blocks.removeIf(block -> block.start == block.end);
        method.tryCatchBlocks = blocks;
        AbstractInsnNode[] before = code.toArray();
        polled.forEach((handler, end) -> {
            AbstractInsnNode first = before[handler];
            while (first.getOpcode() < 0) first = first.getNext();
            code.insertBefore(first, call(Polls.class, "loop", mod));
            code.insertBefore(first, end);
        });
    }

    /**
     * The handler of a {@code synchronized} or {@code finally} covers its own first steps, which cannot throw. That part
     * is dropped instead: with a poll that could leave while a lock is held, the JIT compiler would refuse the method.
     */
    private static boolean onlyUnlocks(LabelNode from, LabelNode to) {
        int steps = 0;
        for (AbstractInsnNode step = from; step != to; step = step.getNext()) {
            int opcode = step.getOpcode();
            if (++steps > 16
                    || (opcode >= 0
                            && opcode != Opcodes.ALOAD
                            && opcode != Opcodes.ASTORE
                            && opcode != Opcodes.MONITOREXIT)) return false;
        }
        return true;
    }
}
