package dev.borough.host.checker.rewrite;

import dev.borough.host.checker.scope.Platform;
import dev.borough.host.checker.scope.Scope;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Empty classes for those that a mod's own code names and that are not there, when an optional dependency is absent. With
 * them {@code Weather.class}, or a lambda that takes a {@code Weather}, links. Using one throws.
 */
final class StandIns {
    private static final String OBJECT = "java/lang/Object";
    private static final String EXCEPTION = "java/lang/RuntimeException";

    private final Scope scope;

    /** Each is an interface, since the verifier takes any value for one, unless it needs a superclass. */
    private final Set<String> absent = new HashSet<>();

    private final Map<String, String> superclasses = new HashMap<>();

    StandIns(Scope scope) {
        this.scope = scope;
    }

    /** Notes what a class names. */
    synchronized void cover(ClassNode type) {
        type.accept(new ClassRemapper(new ClassNode(), new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String name) {
                if (isAbsent(name)) absent.add(name);
                return name;
            }
        }));
        superclasses.putIfAbsent(type.superName, OBJECT);
        for (MethodNode method : type.methods) {
            method.tryCatchBlocks.forEach(block -> superclasses.put(block.type, EXCEPTION));
            for (AbstractInsnNode instruction : method.instructions) {
                // An enum is known by its constants, and code may pass one where the verifier wants an Enum.
                if (instruction instanceof FieldInsnNode field
                        && field.getOpcode() == Opcodes.GETSTATIC
                        && field.desc.equals("L" + field.owner + ";")) superclasses.put(field.owner, "java/lang/Enum");
            }
        }
    }

    private boolean isAbsent(String name) {
        return scope.providerOf(name).isEmpty()
                && !Platform.isJdk(name)
                && !Platform.isApi(name)
                && !Platform.isHost(name);
    }

    /** Null if no class that was covered lacks it. */
    synchronized byte @Nullable [] write(String name) {
        if (!absent.contains(name)) return null;
        String superclass = name.endsWith("Exception") ? EXCEPTION : superclasses.get(name);
        ClassWriter writer = new ClassWriter(0);
        int kind = superclass == null ? Opcodes.ACC_INTERFACE | Opcodes.ACC_ABSTRACT : 0;
        writer.visit(
                Opcodes.V17,
                Opcodes.ACC_PUBLIC | kind,
                name,
                null,
                Objects.requireNonNullElse(superclass, OBJECT),
                null);
        return writer.toByteArray();
    }
}
