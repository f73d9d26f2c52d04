package dev.borough.host.checker;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Finds every member that an instruction can reach. */
final class References {
    /** The bootstrap methods behind lambdas, concatenation, records and switches. They link only what they are given. */
    private static final Set<String> LANGUAGE = Set.of(
            "java/lang/invoke/LambdaMetafactory.metafactory",
            "java/lang/invoke/LambdaMetafactory.altMetafactory",
            "java/lang/invoke/StringConcatFactory.makeConcat",
            "java/lang/invoke/StringConcatFactory.makeConcatWithConstants",
            "java/lang/runtime/ObjectMethods.bootstrap",
            "java/lang/runtime/SwitchBootstraps.typeSwitch",
            "java/lang/runtime/SwitchBootstraps.enumSwitch");

    /** Stands for a handle that code loads as a value, which is a use of method handles whatever it points at. */
    private static final Member HANDLE_CONSTANT = new Member("java/lang/invoke/MethodHandle", "<init>", "()V");

    private References() {}

    static void of(AbstractInsnNode instruction, Consumer<Member> found) {
        if (instruction instanceof MethodInsnNode call) {
            found.accept(new Member(call.owner, call.name, call.desc));
        } else if (instruction instanceof FieldInsnNode field) {
            found.accept(new Member(field.owner, field.name, field.desc));
        } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
            if (!LANGUAGE.contains(dynamic.bsm.getOwner() + "." + dynamic.bsm.getName())) bootstrap(dynamic.bsm, found);
            inConstants(List.of(dynamic.bsmArgs), found);
        } else if (instruction instanceof LdcInsnNode load) {
            if (load.cst instanceof Handle) found.accept(HANDLE_CONSTANT);
            inConstants(List.of(load.cst), found);
        }
    }

    /** A bootstrap method is handed a lookup with its caller's full rights. */
    private static void bootstrap(Handle method, Consumer<Member> found) {
        found.accept(Member.of(method));
        found.accept(HANDLE_CONSTANT);
    }

    private static void inConstants(List<Object> constants, Consumer<Member> found) {
        Deque<Object> pending = new ArrayDeque<>(constants);
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        while (!pending.isEmpty()) {
            Object constant = pending.pop();
            if (constant instanceof Handle handle) found.accept(Member.of(handle));
            if (constant instanceof ConstantDynamic dynamic && seen.add(dynamic)) {
                bootstrap(dynamic.getBootstrapMethod(), found);
                for (int i = 0; i < dynamic.getBootstrapMethodArgumentCount(); i++) {
                    pending.add(dynamic.getBootstrapMethodArgument(i));
                }
            }
        }
    }
}
