package dev.borough.host.checker.rules;

import dev.borough.host.checker.scope.Member;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Finds all that the instructions which it visits can reach. */
public abstract class References extends MethodVisitor {
    private static final String LAMBDAS = "java/lang/invoke/LambdaMetafactory";

    /** The bootstrap methods behind lambdas, concatenation, records and switches. They link only what they are given. */
    private static final Map<String, Set<String>> LANGUAGE = Map.of(
            LAMBDAS,
            Set.of("metafactory", "altMetafactory"),
            "java/lang/invoke/StringConcatFactory",
            Set.of("makeConcat", "makeConcatWithConstants"),
            "java/lang/runtime/ObjectMethods",
            Set.of("bootstrap"),
            "java/lang/runtime/SwitchBootstraps",
            Set.of("typeSwitch", "enumSwitch"));

    /** What javac 21 calls, in a constant, to name an enum's constant in a pattern switch. */
    private static final Set<String> LABELS = Set.of("java.lang.Enum$EnumDesc.of", "java.lang.constant.ClassDesc.of");

    /** Stands for a handle that code loads as a value, which is a use of method handles whatever it points at. */
    private static final Member HANDLE_CONSTANT =
            new Member("java/lang/invoke/MethodHandle", "type", "()Ljava/lang/invoke/MethodType;");

    protected References() {
        super(Opcodes.ASM9);
    }

    protected abstract void member(Member member, boolean isStatic);

    /** A class that must be there. */
    protected abstract void type(String name);

    /** An interface that a lambda gets. */
    protected abstract void implemented(String name);

    public static boolean isLambda(Handle bootstrap) {
        return bootstrap.getOwner().equals(LAMBDAS) && isLanguage(bootstrap);
    }

    private static boolean isLanguage(Handle bootstrap) {
        return LANGUAGE.getOrDefault(bootstrap.getOwner(), Set.of()).contains(bootstrap.getName());
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        member(new Member(owner, name, descriptor), opcode == Opcodes.INVOKESTATIC);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        member(new Member(owner, name, descriptor), opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC);
    }

    @Override
    public void visitTypeInsn(int opcode, String name) {
        if (name.startsWith("[")) named(Type.getType(name));
        else type(name);
    }

    @Override
    public void visitMultiANewArrayInsn(String descriptor, int dimensions) {
        named(Type.getType(descriptor));
    }

    @Override
    public void visitTryCatchBlock(Label start, Label end, Label handler, @Nullable String caught) {
        if (caught != null) type(caught);
    }

    @Override
    public void visitLdcInsn(Object constant) {
        if (constant instanceof Number || constant instanceof String) return;
        if (constant instanceof Handle) member(HANDLE_CONSTANT, false);
        inConstants(List.of(constant));
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
        if (!isLanguage(bootstrap)) bootstrap(bootstrap);
        inConstants(List.of(arguments));
        if (!isLambda(bootstrap)) return;
        type(Type.getReturnType(descriptor).getInternalName());
        implemented(Type.getReturnType(descriptor).getInternalName());
        for (Object argument : arguments) {
            if (argument instanceof Type marker && marker.getSort() == Type.OBJECT)
                implemented(marker.getInternalName());
            // It could work out an interface that is named nowhere.
            if (argument instanceof ConstantDynamic) member(HANDLE_CONSTANT, false);
        }
    }

    private void named(Type type) {
        Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
        if (element.getSort() == Type.OBJECT) type(element.getInternalName());
    }

    private void handle(Handle handle) {
        int tag = handle.getTag();
        member(
                Member.of(handle),
                tag == Opcodes.H_INVOKESTATIC || tag == Opcodes.H_GETSTATIC || tag == Opcodes.H_PUTSTATIC);
    }

    /** A bootstrap method is handed a lookup with its caller's full rights. */
    private void bootstrap(Handle method) {
        handle(method);
        member(HANDLE_CONSTANT, false);
    }

    private void inConstants(List<Object> constants) {
        Deque<Object> pending = new ArrayDeque<>(constants);
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        while (!pending.isEmpty()) {
            Object constant = pending.pop();
            if (constant instanceof Handle handle) handle(handle);
            if (constant instanceof Type type) named(type);
            if (constant instanceof ConstantDynamic dynamic && seen.add(dynamic)) {
                boolean isLabel = isLabel(dynamic);
                if (!isLabel) bootstrap(dynamic.getBootstrapMethod());
                for (int i = isLabel ? 1 : 0; i < dynamic.getBootstrapMethodArgumentCount(); i++)
                    pending.add(dynamic.getBootstrapMethodArgument(i));
            }
        }
    }

    private static boolean isLabel(ConstantDynamic constant) {
        return Member.of(constant.getBootstrapMethod()).toString().equals("java.lang.invoke.ConstantBootstraps.invoke")
                && constant.getBootstrapMethodArgumentCount() > 0
                && constant.getBootstrapMethodArgument(0) instanceof Handle maker
                && LABELS.contains(Member.of(maker).toString());
    }
}
