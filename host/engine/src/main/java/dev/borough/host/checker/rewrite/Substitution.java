package dev.borough.host.checker.rewrite;

import static java.util.Objects.requireNonNull;

import dev.borough.host.checker.rules.Substitute;
import dev.borough.host.checker.scope.Member;
import dev.borough.host.checker.scope.Platform;
import dev.borough.host.link.Tenant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Puts substitutes into one method, in the ways that {@code substitutes.txt} explains. */
final class Substitution {
    /** No substitute or trap needs more room than this on top of the method's own stack. */
    static final int MOST_STACK = 6;

    private static final Map<String, String> MADE = Substitute.classes(Substitute.Kind.NEW);
    private static final Type OBJECT = Type.getType(Object.class);
    private static final Type TENANT = Type.getType(Tenant.class);

    final InsnList code;
    private final String owner;
    final MethodNode method;
    private final int firstSpare;

    Substitution(String owner, MethodNode method) {
        this.owner = owner;
        this.method = method;
        code = method.instructions;
        firstSpare = method.maxLocals;
    }

    /** The class that is made where this one is asked for. */
    static String made(String type) {
        return MADE.getOrDefault(type, type);
    }

    /** Returns whether the substitute fits this overload. */
    boolean apply(AbstractInsnNode instruction, Member member, Substitute substitute) {
        return switch (substitute.kind()) {
            case KEEP, RENAME -> true;
            case CALL -> call(instruction, member, substitute.targets().get(0));
            case THEN ->
                instruction instanceof MethodInsnNode call
                        && then(call, substitute.targets().get(0));
            case ADD -> instruction instanceof MethodInsnNode call && add(call, substitute.targets());
            case NEW -> instruction instanceof MethodInsnNode call && retype(call);
        };
    }

    private static boolean retype(MethodInsnNode constructor) {
        constructor.owner = made(constructor.owner);
        return true;
    }

    private boolean call(AbstractInsnNode instruction, Member member, String written) {
        int opcode = instruction.getOpcode();
        if (opcode == Opcodes.PUTSTATIC) return false;
        List<Type> arguments =
                new ArrayList<>(List.of(member.isMethod() ? Type.getArgumentTypes(member.descriptor()) : new Type[0]));
        boolean hasReceiver = opcode != Opcodes.INVOKESTATIC && opcode != Opcodes.GETSTATIC;
        if (hasReceiver) arguments.add(0, Type.getObjectType(member.owner()));
        String target = written.endsWith(".") ? written + member.name() : written;
        // A substitute that calls the receiver's override has a twin for that override's call to super.
        int dot = target.lastIndexOf('.') + 1;
        List<java.lang.reflect.Method> twins = overloads(target.substring(0, dot) + "super"
                + Character.toUpperCase(target.charAt(dot)) + target.substring(dot + 1));
        List<java.lang.reflect.Method> overloads =
                opcode == Opcodes.INVOKESPECIAL && !twins.isEmpty() ? twins : overloads(target);
        MethodNode out = new MethodNode();
        java.lang.reflect.Method fitting = overloads.stream()
                .filter(overload -> fits(overload, arguments, hasReceiver))
                .findFirst()
                .orElse(null);
        if (fitting == null) {
            fitting = overloads.stream()
                    .filter(java.lang.reflect.Method::isVarArgs)
                    .findFirst()
                    .orElse(null);
            if (fitting == null) return false;
            pack(out, arguments);
        }
        invoke(
                out,
                fitting,
                member.isMethod() ? Type.getReturnType(member.descriptor()) : Type.getType(member.descriptor()));
        code.insertBefore(instruction, out.instructions);
        code.remove(instruction);
        return true;
    }

    /** A receiver may be of a subclass, so only its being there counts. */
    private static boolean fits(java.lang.reflect.Method overload, List<Type> arguments, boolean hasReceiver) {
        List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(overload)));
        parameters.remove(TENANT);
        return !(overload.isVarArgs() && hasReceiver)
                && parameters.size() == arguments.size()
                && IntStream.range(hasReceiver ? 1 : 0, arguments.size())
                        .allMatch(i -> takes(parameters.get(i), arguments.get(i)));
    }

    private static boolean takes(Type parameter, Type argument) {
        return parameter.equals(argument)
                || (parameter.equals(Type.getType(Object[].class))
                        && argument.getDescriptor().startsWith("[L"));
    }

    private boolean then(MethodInsnNode call, String target) {
        Type result = Type.getReturnType(call.desc);
        MethodNode after = new MethodNode();
        if (call.name.equals("<init>")) {
            MethodNode before = new MethodNode();
            List<Type> arguments = List.of(Type.getArgumentTypes(call.desc));
            int[] locals = spill(before, arguments);
            before.visitInsn(Opcodes.DUP);
            for (int i = 0; i < locals.length; i++)
                before.visitVarInsn(arguments.get(i).getOpcode(Opcodes.ILOAD), locals[i]);
            code.insertBefore(call, before.instructions);
        }
        invoke(after, overloads(target).get(0), result);
        code.insert(call, after.instructions);
        return true;
    }

    private boolean add(MethodInsnNode call, List<String> targets) {
        MethodNode before = new MethodNode();
        for (String target : targets) {
            java.lang.reflect.Method value = overloads(target).stream()
                    .filter(overload -> overload.getParameterCount() == 0)
                    .findFirst()
                    .orElseThrow();
            invoke(before, value, Type.getReturnType(value));
            call.desc = call.desc.replace(")", Type.getReturnType(value).getDescriptor() + ")");
        }
        code.insertBefore(call, before.instructions);
        return true;
    }

    private static List<java.lang.reflect.Method> overloads(String target) {
        int dot = target.lastIndexOf('.');
        Class<?> type = requireNonNull(Platform.find(Substitute.classOf(target.substring(0, dot))));
        return Stream.of(type.getMethods())
                .filter(overload -> overload.getName().equals(target.substring(dot + 1)))
                .sorted(Comparator.comparing(Type::getMethodDescriptor))
                .toList();
    }

    /** Calls a static method, and leaves its result as the type that the code expects. */
    private void invoke(MethodNode out, java.lang.reflect.Method target, Type expected) {
        if (List.of(target.getParameterTypes()).contains(Tenant.class)) {
            out.visitLdcInsn(Type.getObjectType(owner));
            out.visitMethodInsn(
                    Opcodes.INVOKESTATIC,
                    TENANT.getInternalName(),
                    "of",
                    "(Ljava/lang/Class;)" + TENANT.getDescriptor(),
                    false);
        }
        out.visitMethodInsn(
                Opcodes.INVOKESTATIC,
                Type.getInternalName(target.getDeclaringClass()),
                target.getName(),
                Type.getMethodDescriptor(target),
                false);
        if (expected.equals(Type.getReturnType(target))) return;
        if (expected.equals(Type.VOID_TYPE)) out.visitInsn(Opcodes.POP);
        else out.visitTypeInsn(Opcodes.CHECKCAST, expected.getInternalName());
    }

    /** Replaces the arguments on the stack with an array of them. */
    private void pack(MethodNode out, List<Type> arguments) {
        int[] locals = spill(out, arguments);
        GeneratorAdapter array = new GeneratorAdapter(out, Opcodes.ACC_STATIC, "pack", "()V");
        array.push(locals.length);
        array.newArray(OBJECT);
        for (int i = 0; i < locals.length; i++) {
            array.dup();
            array.push(i);
            out.visitVarInsn(arguments.get(i).getOpcode(Opcodes.ILOAD), locals[i]);
            array.valueOf(arguments.get(i));
            array.arrayStore(OBJECT);
        }
    }

    /** Takes the arguments off the stack, into locals past the method's own. */
    private int[] spill(MethodNode out, List<Type> arguments) {
        int[] locals = IntStream.range(0, arguments.size())
                .map(i -> firstSpare + 2 * i)
                .toArray();
        for (int i = locals.length - 1; i >= 0; i--)
            out.visitVarInsn(arguments.get(i).getOpcode(Opcodes.ISTORE), locals[i]);
        method.maxLocals = Math.max(method.maxLocals, firstSpare + 2 * locals.length);
        return locals;
    }
}
