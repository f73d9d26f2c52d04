package dev.borough.host.checker.scope;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * A class and its supertypes, each once, in the order in which the JVM looks for a field.
 *
 * @param isWhole whether all of them are there
 */
public record Ancestry(List<Outline> types, boolean isWhole) {
    private static final int NOT_INHERITED = Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE;

    /** The type that a member resolves to (JVMS 5.4.3), or null. A method is looked for in classes before interfaces. */
    public @Nullable Outline declarerOf(Member member) {
        if (types.isEmpty()) return null;
        Outline owner = types.get(0);
        if (owner.accessOf(member) >= 0) return owner;
        if (member.isConstructor()) return null;
        Outline inInterface = null;
        for (Outline type : types) {
            int access = type.accessOf(member);
            if (access < 0) continue;
            if (!member.isMethod()) return type;
            if (!type.isInterface() && (!owner.isInterface() || (access & Opcodes.ACC_PUBLIC) != 0)) return type;
            if (inInterface == null && type.isInterface() && (access & NOT_INHERITED) == 0) inInterface = type;
        }
        return inInterface;
    }

    public boolean includes(String name) {
        return types.stream().anyMatch(type -> type.name.equals(name));
    }
}
