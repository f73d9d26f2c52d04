package dev.borough.host.checker;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Empty classes for those that a mod's own code names and that are not there, when an optional dependency is absent. With
 * them {@code Weather.class}, or a lambda that takes a {@code Weather}, links. Using one throws.
 */
final class StandIns {
    /** An interface unless it cannot be, since the verifier takes any value for one. */
    private static final class StandIn {
        @Nullable
        String superclass;

        final Map<String, Handle> methods = new TreeMap<>();
    }

    private final Scope scope;
    private final Map<String, StandIn> byName = new TreeMap<>();

    StandIns(Scope scope) {
        this.scope = scope;
    }

    /** Notes what a class names, and traps its uses of what is absent. */
    void cover(ClassNode type) {
        type.accept(new ClassRemapper(new ClassNode(), new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String name) {
                if (isAbsent(name)) byName.computeIfAbsent(name, key -> new StandIn());
                return name;
            }
        }));
        mustBeClass(type.superName, "java/lang/Object");
        for (MethodNode method : type.methods) {
            method.tryCatchBlocks.forEach(block -> mustBeClass(block.type, "java/lang/RuntimeException"));
            for (AbstractInsnNode instruction : method.instructions.toArray()) cover(method, instruction);
        }
    }

    private boolean isAbsent(String name) {
        return scope.providerOf(name).isEmpty()
                && !Platform.isJdk(name)
                && !Platform.isApi(name)
                && !Platform.isHost(name);
    }

    private void cover(MethodNode method, AbstractInsnNode instruction) {
        String owner = instruction instanceof MethodInsnNode call
                ? call.owner
                : instruction instanceof FieldInsnNode field ? field.owner : "";
        if (byName.containsKey(owner)) Checker.trap(method, instruction, "absent", owner.replace('/', '.'));
        // An enum is known by its constants, and code may pass one where the verifier wants an Enum.
        if (instruction instanceof FieldInsnNode field
                && field.getOpcode() == Opcodes.GETSTATIC
                && field.desc.equals("L" + owner + ";")) mustBeClass(owner, "java/lang/Enum");
        if (!(instruction instanceof InvokeDynamicInsnNode lambda)) return;
        for (Object argument : lambda.bsmArgs) {
            if (argument instanceof Handle handle
                    && byName.containsKey(handle.getOwner())
                    && handle.getTag() >= Opcodes.H_INVOKEVIRTUAL) {
                requireNonNull(byName.get(handle.getOwner()))
                        .methods
                        .put(Member.of(handle).signature(), handle);
                if (!handle.isInterface()) mustBeClass(handle.getOwner(), "java/lang/Object");
            }
        }
    }

    private void mustBeClass(@Nullable String name, String superclass) {
        StandIn standIn = name == null ? null : byName.get(name);
        if (standIn != null && (standIn.superclass == null || !superclass.equals("java/lang/Object")))
            standIn.superclass = superclass;
    }

    void writeTo(Map<String, byte[]> classes) {
        byName.keySet().stream()
                .filter(name -> name.endsWith("Exception"))
                .forEach(name -> mustBeClass(name, "java/lang/RuntimeException"));
        byName.forEach((name, standIn) -> classes.put(name, write(name, standIn)));
    }

    private static byte[] write(String name, StandIn standIn) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        int kind = standIn.superclass == null ? Opcodes.ACC_INTERFACE | Opcodes.ACC_ABSTRACT : 0;
        writer.visit(
                Opcodes.V17,
                Opcodes.ACC_PUBLIC | kind,
                name,
                null,
                Objects.requireNonNullElse(standIn.superclass, "java/lang/Object"),
                null);
        for (Handle handle : standIn.methods.values()) {
            int access = Opcodes.ACC_PUBLIC | (handle.getTag() == Opcodes.H_INVOKESTATIC ? Opcodes.ACC_STATIC : 0);
            MethodNode method = new MethodNode(access, handle.getName(), handle.getDesc(), null, null);
            method.visitInsn(Opcodes.ACONST_NULL);
            method.visitInsn(Opcodes.ATHROW);
            Checker.trap(method, method.instructions.getFirst(), "absent", name.replace('/', '.'));
            method.accept(writer);
        }
        return writer.toByteArray();
    }
}
