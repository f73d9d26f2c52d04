package dev.borough.host.ecs.type;

import dev.borough.api.save.Migration;
import dev.borough.api.save.RenamedFrom;
import dev.borough.api.save.Saved;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What a component's class says of its older versions. Reading it runs none of the class's code. */
final class History {
    private History() {}

    /** The name first, and then the former ones. */
    static List<String> namesOf(String name, AnnotatedElement element) {
        RenamedFrom former = element.getAnnotation(RenamedFrom.class);
        return Stream.concat(Stream.of(name), former == null ? Stream.empty() : Stream.of(former.value()))
                .toList();
    }

    /** By the version that each leads to. */
    static NavigableMap<Integer, Method> migrationsOf(Class<?> type) {
        NavigableMap<Integer, Method> migrations = new TreeMap<>();
        for (Method method : type.getDeclaredMethods()) {
            Migration migration = method.getAnnotation(Migration.class);
            if (migration == null) continue;
            String named = "has the migration " + method.getName();
            if (!Modifier.isPublic(method.getModifiers())
                    || Modifier.isStatic(method.getModifiers())
                    || !Arrays.equals(method.getParameterTypes(), new Class<?>[] {Saved.class}))
                throw Shape.refuse(type, named + ", which must be public, not static, and take one Saved");
            if (migration.to() < 2 || migrations.put(migration.to(), method) != null)
                throw Shape.refuse(type, named + ", which needs a version of its own, from 2 up");
        }
        return migrations;
    }

    static int versionOf(Class<?> type) {
        NavigableMap<Integer, Method> migrations = migrationsOf(type);
        return migrations.isEmpty() ? 1 : migrations.lastKey();
    }
}
