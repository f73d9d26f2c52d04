package dev.borough.host.checker;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.borough.api.Mod;
import dev.borough.host.link.Bodies;
import dev.borough.host.link.CommandSite;
import dev.borough.host.link.Traps;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** The classes that every mod shares with the host: the JDK's and the API's. Names here have slashes. */
public final class Platform {
    private static final String API = "dev/borough/api/";
    private static final List<String> HOST = List.of("dev/borough/host/", "org/pf4j/");

    /** What rewritten code calls. A mod cannot name these itself, as they are the host's. */
    private static final Map<String, Class<?>> LINK =
            Stream.of(Traps.class, Bodies.class, CommandSite.class).collect(toMap(Type::getInternalName, type -> type));

    private static final Set<String> JDK_PACKAGES = ModuleLayer.boot().modules().stream()
            .filter(module -> module.getClassLoader() == null
                    || module.getClassLoader() == ClassLoader.getPlatformClassLoader()
                    || module.getName().startsWith("jdk."))
            .flatMap(module -> module.getPackages().stream())
            .collect(toSet());

    private static final Map<String, Outline> OUTLINES = new ConcurrentHashMap<>();

    private Platform() {}

    static boolean isApi(String name) {
        return name.startsWith(API);
    }

    static boolean isHost(String name) {
        return name.startsWith(HOST.get(0)) || name.startsWith(HOST.get(1));
    }

    static boolean isJdk(String name) {
        return name.startsWith("java/") || JDK_PACKAGES.contains(packageOf(name).replace('/', '.'));
    }

    static String packageOf(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('/')));
    }

    /** The shared class of this name, not initialised, or null if there is none. */
    public static @Nullable Class<?> find(String name) {
        if (!isApi(name) && !isJdk(name)) return LINK.get(name);
        try {
            ClassLoader loader = isApi(name) ? Mod.class.getClassLoader() : ClassLoader.getPlatformClassLoader();
            return Class.forName(name.replace('/', '.'), false, loader);
        } catch (ClassNotFoundException | LinkageError e) {
            return null;
        }
    }

    static @Nullable Outline outline(String name) {
        return OUTLINES.computeIfAbsent(name, key -> {
            Class<?> type = find(key);
            return type == null ? null : Outline.of(type);
        });
    }
}
