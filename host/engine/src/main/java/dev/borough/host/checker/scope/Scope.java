package dev.borough.host.checker.scope;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The classes that one mod sees: the platform's, its own, then its dependencies' own. Its class loader asks the same
 * scope, so a name means at run time what it meant to the checker. Once it has its classes, any thread may ask.
 */
public final class Scope {
    /** Scala's collections have about a tenth of this. */
    private static final int MOST_SUPERTYPES = 500;

    public final String mod;
    public final String version;
    private final Supplier<List<Scope>> dependencies;
    private final Map<String, Outline> own = new HashMap<>();
    private final Set<String> packages = new HashSet<>();
    private final Map<String, Ancestry> ancestries = new ConcurrentHashMap<>();

    /** @param dependencies as they are when it is asked, since mods that are optional to each other see each other */
    public Scope(String mod, String version, Supplier<List<Scope>> dependencies) {
        this.mod = mod;
        this.version = version;
        this.dependencies = dependencies;
    }

    public void add(Outline type) {
        own.put(type.name, type);
        packages.add(Platform.packageOf(type.name));
    }

    /** The mod that defines a class, if this one can see it. */
    public Optional<String> providerOf(String name) {
        return Optional.ofNullable(provider(name)).map(scope -> scope.mod);
    }

    /** The dependency that has other classes in this one's package. */
    public Optional<Scope> neighbourOf(String name) {
        return dependencies.get().stream()
                .filter(other -> other.packages.contains(Platform.packageOf(name)))
                .findFirst();
    }

    private @Nullable Scope provider(String name) {
        if (own.containsKey(name)) return this;
        for (Scope dependency : dependencies.get()) {
            if (dependency.own.containsKey(name)) return dependency;
        }
        return null;
    }

    public @Nullable Outline own(String name) {
        return own.get(name);
    }

    public @Nullable Outline find(String name) {
        Outline outline = own.get(name);
        if (outline == null) outline = Platform.outline(name);
        Scope provider = outline == null ? provider(name) : null;
        return provider != null ? provider.own.get(name) : outline;
    }

    /** An array's members are those of {@code Object}. */
    public Ancestry ancestry(String name) {
        String type = name.startsWith("[") ? "java/lang/Object" : name;
        Ancestry known = ancestries.get(type);
        return known != null
                ? known
                : ancestries.computeIfAbsent(type, key -> {
                    Set<Outline> found = new LinkedHashSet<>();
                    boolean isWhole = walk(find(key), found);
                    return new Ancestry(List.copyOf(found), isWhole);
                });
    }

    private static boolean walk(@Nullable Outline type, Set<Outline> found) {
        if (type == null || !found.add(type)) return type != null;
        if (found.size() > MOST_SUPERTYPES)
            throw new IllegalArgumentException("a class has more than " + MOST_SUPERTYPES + " supertypes");
        boolean isWhole = true;
        for (String supertype : type.supertypes) {
            // An interface's superclass would come before those of the class that it is reached from.
            if (type.isInterface()
                    && supertype.equals("java/lang/Object")
                    && found.iterator().next() != type) continue;
            isWhole &= walk(type.scope == null ? Platform.outline(supertype) : type.scope.find(supertype), found);
        }
        return isWhole;
    }
}
