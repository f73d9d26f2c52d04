package dev.borough.host.checker;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/**
 * What linking needs to know of a class.
 *
 * @param members each field's and method's name followed by its descriptor
 * @param scope where its own supertypes are looked up; null for the JDK and the API
 */
record Outline(
        String name,
        List<String> supertypes,
        Set<String> members,
        @Nullable Scope scope) {
    static Outline of(ClassNode type, Scope scope) {
        Set<String> members = new HashSet<>();
        type.fields.forEach(field -> members.add(field.name + field.desc));
        type.methods.forEach(method -> members.add(method.name + method.desc));
        List<String> supertypes = Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream())
                .toList();
        return new Outline(type.name, supertypes, members, scope);
    }

    static Outline of(Class<?> type) {
        Set<String> members = new HashSet<>();
        Stream.of(type.getDeclaredFields())
                .forEach(field -> members.add(field.getName() + Type.getDescriptor(field.getType())));
        Stream.of(type.getDeclaredMethods())
                .forEach(method -> members.add(method.getName() + Type.getMethodDescriptor(method)));
        Class<?> parent = type.isInterface() ? Object.class : type.getSuperclass();
        List<String> supertypes = Stream.concat(Stream.ofNullable(parent), Stream.of(type.getInterfaces()))
                .map(Type::getInternalName)
                .toList();
        return new Outline(Type.getInternalName(type), supertypes, members, null);
    }

    boolean isPlatform() {
        return scope == null;
    }
}
