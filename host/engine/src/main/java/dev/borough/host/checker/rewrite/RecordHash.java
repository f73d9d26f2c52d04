package dev.borough.host.checker.rewrite;

import dev.borough.host.link.jdk.Hashes;
import java.util.Map;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Writes out the hash code that javac gives a record, as the JDK computes it, but asking {@link Hashes} for its parts'. */
final class RecordHash {
    private static final Map<Integer, String> BOXES =
            Map.of(Type.BOOLEAN, "Boolean", Type.LONG, "Long", Type.FLOAT, "Float", Type.DOUBLE, "Double");

    private RecordHash() {}

    static void rewrite(InsnList code, InvokeDynamicInsnNode site) {
        if (!site.bsm.getOwner().equals("java/lang/runtime/ObjectMethods") || !site.name.equals("hashCode")) return;
        MethodNode sum = new MethodNode();
        sum.visitInsn(Opcodes.ICONST_0);
        for (Object argument : site.bsmArgs) {
            if (!(argument instanceof Handle field)) continue;
            if (field.getTag() != Opcodes.H_GETFIELD) return;
            sum.visitIntInsn(Opcodes.BIPUSH, 31);
            sum.visitInsn(Opcodes.IMUL);
            sum.visitInsn(Opcodes.SWAP);
            sum.visitInsn(Opcodes.DUP_X1);
            sum.visitFieldInsn(Opcodes.GETFIELD, field.getOwner(), field.getName(), field.getDesc());
            int sort = Type.getType(field.getDesc()).getSort();
            if (sort >= Type.ARRAY)
                sum.visitMethodInsn(
                        Opcodes.INVOKESTATIC,
                        Type.getInternalName(Hashes.class),
                        "orZero",
                        "(Ljava/lang/Object;)I",
                        false);
            else if (BOXES.containsKey(sort))
                sum.visitMethodInsn(
                        Opcodes.INVOKESTATIC,
                        "java/lang/" + BOXES.get(sort),
                        "hashCode",
                        "(" + field.getDesc() + ")I",
                        false);
            sum.visitInsn(Opcodes.IADD);
        }
        sum.visitInsn(Opcodes.SWAP);
        sum.visitInsn(Opcodes.POP);
        code.insertBefore(site, sum.instructions);
        code.remove(site);
    }
}
