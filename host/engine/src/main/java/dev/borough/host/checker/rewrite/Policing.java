package dev.borough.host.checker.rewrite;

import static java.util.stream.Collectors.toSet;

import dev.borough.host.checker.rules.Judge;
import dev.borough.host.checker.rules.Objection;
import dev.borough.host.checker.rules.References;
import dev.borough.host.checker.rules.Substitute;
import dev.borough.host.checker.rules.Verdict;
import dev.borough.host.checker.scope.Member;
import dev.borough.host.link.Traps;
import dev.borough.host.link.jdk.Machine;
import dev.borough.host.problem.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Carries out the verdicts on one class: each instruction stays, gets its substitute, or is trapped. */
final class Policing {
    private static final int MOST_STEPS_TO_A_SEED = 8;

    private final ClassNode type;
    private final Judge judge;

    /** The methods that the class has now, bridges included. */
    private final Set<Member> declared;

    Policing(ClassNode type, Judge judge) {
        this.type = type;
        this.judge = judge;
        declared = type.methods.stream()
                .map(method -> new Member(type.name, method.name, method.desc))
                .collect(toSet());
    }

    void apply(MethodNode method) {
        Substitution substitution = new Substitution(type.name, method);
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof MethodInsnNode call)
                direct(substitution, call, new Member(call.owner, call.name, call.desc));
            else if (instruction instanceof FieldInsnNode field)
                direct(substitution, field, new Member(field.owner, field.name, field.desc));
            else if (instruction instanceof TypeInsnNode made && made.getOpcode() == Opcodes.NEW)
                made.desc = Substitution.made(made.desc);
            else if (instruction instanceof InvokeDynamicInsnNode || instruction instanceof LdcInsnNode)
                indirect(substitution, instruction);
        }
        if (method.name.equals("<init>")
                && method.instructions.size() > 0
                && judge.ofSupertype(type.name).isPresent())
            method.instructions.insert(trap("spring", "what " + type.name.replace('/', '.') + " extends"));
        method.maxStack += Substitution.MOST_STACK;
    }

    private void direct(Substitution substitution, AbstractInsnNode instruction, Member member) {
        Verdict verdict = judge.of(member);
        Substitute substitute = verdict.substitute();
        if (verdict.runsAsItIs() || (substitute != null && substitution.apply(instruction, member, substitute))) return;
        if (instruction instanceof MethodInsnNode clock && isSeed(clock)) {
            clock.owner = Type.getInternalName(Machine.class);
            clock.name = substitution.method.name.equals("<clinit>") ? "fixedSeed" : "seed";
            return;
        }
        Objection objection = verdict.objection();
        InsnList trap = objection == null || objection.code() != Code.MISSING_MEMBER
                ? trap("spring", member.toString())
                : judge.scope.ancestry(member.owner()).types().isEmpty()
                        ? trap("absent", member.owner().replace('/', '.'))
                        : trap(member.isMethod() ? "noMethod" : "noField", member.toString());
        substitution.code.insertBefore(instruction, trap);
    }

    /** Whether it reads the clock only to pass that, perhaps mixed with an identity, to a {@code setSeed}, or to cut it down to an int. */
    private static boolean isSeed(MethodInsnNode clock) {
        if (!clock.owner.equals("java/lang/System") || !clock.desc.equals("()J")) return false;
        AbstractInsnNode next = clock.getNext();
        if (next != null && next.getOpcode() == Opcodes.L2I) return true;
        for (int steps = 0; next != null && steps < MOST_STEPS_TO_A_SEED; next = next.getNext(), steps++) {
            if (next instanceof MethodInsnNode call) {
                if (!call.name.equals("identityHashCode"))
                    return call.name.equals("setSeed") && call.desc.equals("(J)V");
            } else if (!Set.of(-1, Opcodes.ALOAD, Opcodes.I2L, Opcodes.LADD, Opcodes.LXOR)
                    .contains(next.getOpcode())) {
                return false;
            }
        }
        return false;
    }

    /** What is left in constants once the bridges are in has no substitute. */
    private void indirect(Substitution substitution, AbstractInsnNode instruction) {
        List<String> refused = new ArrayList<>();
        instruction.accept(new References() {
            @Override
            protected void member(Member member, boolean isStatic) {
                if (!declared.contains(member) && !judge.of(member).runsAsItIs()) refused.add(member.toString());
            }

            @Override
            protected void type(String name) {}

            @Override
            protected void implemented(String name) {
                if (judge.ofSupertype(name).isPresent()) refused.add("a lambda of " + name.replace('/', '.'));
            }
        });
        if (!refused.isEmpty()) substitution.code.insertBefore(instruction, trap("spring", refused.get(0)));
        else if (instruction instanceof InvokeDynamicInsnNode dynamic) RecordHash.rewrite(substitution.code, dynamic);
    }

    /** The instruction stays, behind a call that always throws, so the method's frames still hold. */
    private static InsnList trap(String kind, String what) {
        return Polling.call(Traps.class, kind, what);
    }
}
