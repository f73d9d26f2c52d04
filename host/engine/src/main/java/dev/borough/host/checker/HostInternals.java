package dev.borough.host.checker;

import dev.borough.host.problem.Code;
import dev.borough.host.problem.Place;
import java.util.Iterator;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Finds every mention of the host or PF4J. ASM's remapper visits each place where a class can be named, from supertypes
 * and descriptors to annotations and bootstrap arguments, so this is a remapper that renames nothing.
 */
final class HostInternals extends Remapper {
    private final Sites sites;
    private final BiConsumer<Objection, Place> found;
    private @Nullable MethodNode method;
    private int line;

    private HostInternals(Sites sites, BiConsumer<Objection, Place> found) {
        super(Opcodes.ASM9);
        this.sites = sites;
        this.found = found;
    }

    static Objection objection(String deed) {
        return new Objection(
                Code.HOST_INTERNALS,
                deed + ", which is internal to the host",
                "use only dev.borough.api: implement Mod, and reach the city through its ModContext");
    }

    static void find(ClassNode type, Sites sites, BiConsumer<Objection, Place> found) {
        HostInternals finder = new HostInternals(sites, found);
        Iterator<MethodNode> methods = type.methods.iterator();
        type.accept(new ClassRemapper(Opcodes.ASM9, new ClassNode(), finder) {
            @Override
            public MethodVisitor visitMethod(
                    int access, String name, String descriptor, String signature, String[] exceptions) {
                finder.method = methods.next();
                finder.line = Sites.firstLine(finder.method);
                return new MethodVisitor(
                        Opcodes.ASM9, super.visitMethod(access, name, descriptor, signature, exceptions)) {
                    @Override
                    public void visitLineNumber(int number, Label start) {
                        finder.line = number;
                    }

                    // Frames and local variables repeat what the code itself has named, at lines that would mislead.
                    @Override
                    public void visitFrame(int kind, int locals, Object[] local, int stack, Object[] operands) {}

                    @Override
                    public void visitLocalVariable(
                            String variable, String desc, String generic, Label start, Label end, int index) {}
                };
            }
        });
    }

    @Override
    public String map(String name) {
        if (Platform.isHost(name))
            found.accept(objection("refers to " + name.replace('/', '.')), sites.at(method, line));
        return name;
    }
}
