package dev.borough.host.checker;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;

/**
 * The classes that one mod sees: the platform's, its own, then its dependencies' own. Its class loader asks the same
 * scope, so a name means at run time what it meant to the checker.
 */
public final class Scope {
    private final String mod;
    private final Supplier<List<Scope>> dependencies;
    private final Map<String, Outline> own = new HashMap<>();
    private final Map<String, List<Outline>> ancestries = new HashMap<>();

    /** @param dependencies as they are when it is asked, since mods that are optional to each other see each other */
    Scope(String mod, Supplier<List<Scope>> dependencies) {
        this.mod = mod;
        this.dependencies = dependencies;
    }

    void add(ClassNode type) {
        own.put(type.name, Outline.of(type, this));
    }

    /** The mod that defines a class, if this one can see it. */
    public Optional<String> providerOf(String name) {
        return Optional.ofNullable(provider(name)).map(scope -> scope.mod);
    }

    private @Nullable Scope provider(String name) {
        if (own.containsKey(name)) return this;
        for (Scope dependency : dependencies.get()) {
            if (dependency.own.containsKey(name)) return dependency;
        }
        return null;
    }

    private @Nullable Outline find(String name) {
        Scope provider = provider(name);
        return provider != null ? provider.own.get(name) : Platform.outline(name);
    }

    /** A class and all its supertypes that exist, each once. An array's members are those of {@code Object}. */
    List<Outline> ancestry(String name) {
        return ancestries.computeIfAbsent(name.startsWith("[") ? "java/lang/Object" : name, this::walk);
    }

    private List<Outline> walk(String name) {
        List<Outline> found = new ArrayList<>();
        Set<Outline> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Outline start = find(name);
        if (start != null && seen.add(start)) found.add(start);
        for (int i = 0; i < found.size(); i++) {
            Scope scope = found.get(i).scope();
            for (String supertype : found.get(i).supertypes()) {
                Outline outline = scope == null ? Platform.outline(supertype) : scope.find(supertype);
                if (outline != null && seen.add(outline)) found.add(outline);
            }
        }
        return found;
    }
}
