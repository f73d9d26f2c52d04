package dev.borough.host.checker.scope;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** What linking needs to know of a class. */
public final class Outline {
    public final String name;
    public final int access;

    /** Its interfaces, and then its superclass: the order in which a field is looked for. */
    public final List<String> supertypes;

    /** Where its own supertypes are looked up; null for the JDK and the API. */
    public final @Nullable Scope scope;

    /** The access flags of what it declares. */
    public final Map<Member, Integer> members = new HashMap<>();

    private Outline(String name, int access, String[] interfaces, @Nullable String parent, @Nullable Scope scope) {
        this.name = requireNonNull(name);
        this.access = access;
        this.scope = scope;
        List<String> all = new ArrayList<>(Arrays.asList(interfaces));
        if (parent != null) all.add(parent);
        supertypes = List.copyOf(all);
    }

    public static Outline of(ClassReader reader, Scope scope) {
        Outline outline = new Outline(
                reader.getClassName(), reader.getAccess(), reader.getInterfaces(), reader.getSuperName(), scope);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9) {
                    @Override
                    public @Nullable FieldVisitor visitField(
                            int flags, String field, String descriptor, String generic, Object value) {
                        outline.declare(field, descriptor, flags);
                        return null;
                    }

                    @Override
                    public @Nullable MethodVisitor visitMethod(
                            int flags, String method, String descriptor, String generic, String[] thrown) {
                        outline.declare(method, descriptor, flags);
                        return null;
                    }
                },
                ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
        return outline;
    }

    static Outline of(Class<?> type) {
        Class<?> parent = type.isInterface() ? Object.class : type.getSuperclass();
        String[] interfaces =
                Stream.of(type.getInterfaces()).map(Type::getInternalName).toArray(String[]::new);
        Outline outline = new Outline(
                Type.getInternalName(type),
                type.getModifiers(),
                interfaces,
                parent == null ? null : Type.getInternalName(parent),
                null);
        for (var field : type.getDeclaredFields())
            outline.declare(field.getName(), Type.getDescriptor(field.getType()), field.getModifiers());
        for (var method : type.getDeclaredMethods())
            outline.declare(method.getName(), Type.getMethodDescriptor(method), method.getModifiers());
        for (var maker : type.getDeclaredConstructors())
            outline.declare("<init>", Type.getConstructorDescriptor(maker), maker.getModifiers());
        return outline;
    }

    private void declare(String member, String descriptor, int flags) {
        members.put(new Member(name, member, descriptor), flags);
    }

    /** The flags of its own member with this one's name and descriptor, or -1. */
    public int accessOf(Member member) {
        return members.getOrDefault(member.in(name), -1);
    }

    public boolean isInterface() {
        return (access & Opcodes.ACC_INTERFACE) != 0;
    }

    public boolean isJdk() {
        return scope == null && !Platform.isApi(name);
    }
}
