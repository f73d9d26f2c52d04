package dev.borough.host.checker.scope;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The classes that every mod shares with the host: the JDK's and the API's. Names here have slashes. */
public final class Platform {
    private static final String API = "dev/borough/api/";
    private static final List<String> HOST = List.of("dev/borough/host/", "org/pf4j/");

    /** What rewritten code calls. A mod cannot name it itself, as it is the host's. */
    public static final String LINK = "dev/borough/host/link/";

    private static final Set<String> JDK_PACKAGES = ModuleLayer.boot().modules().stream()
            .filter(module -> module.getClassLoader() == null
                    || module.getClassLoader() == ClassLoader.getPlatformClassLoader()
                    || module.getName().startsWith("jdk."))
            .flatMap(module -> module.getPackages().stream())
            .collect(toSet());

    private static final Map<String, Outline> OUTLINES = new ConcurrentHashMap<>();

    private Platform() {}

    public static boolean isApi(String name) {
        return name.startsWith(API);
    }

    public static boolean mentionsHost(String text) {
        return text.contains(HOST.get(0)) || text.contains(HOST.get(1));
    }

    public static boolean isHost(String name) {
        return name.startsWith(HOST.get(0)) || name.startsWith(HOST.get(1));
    }

    public static boolean isJdk(String name) {
        return name.startsWith("java/") || JDK_PACKAGES.contains(packageOf(name).replace('/', '.'));
    }

    public static String packageOf(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('/')));
    }

    /** The shared class of this name, not initialised, or null if there is none. */
    public static @Nullable Class<?> find(String name) {
        boolean isOurs = isApi(name) || name.startsWith(LINK);
        if (!isOurs && !isJdk(name)) return null;
        try {
            ClassLoader loader = isOurs ? Platform.class.getClassLoader() : ClassLoader.getPlatformClassLoader();
            return Class.forName(name.replace('/', '.'), false, loader);
        } catch (ClassNotFoundException | LinkageError e) {
            return null;
        }
    }

    static @Nullable Outline outline(String name) {
        Outline known = OUTLINES.get(name);
        if (known != null || isHost(name) || name.contains(".")) return known;
        return OUTLINES.computeIfAbsent(name, key -> {
            Class<?> type = find(key);
            return type == null ? null : Outline.of(type);
        });
    }
}
