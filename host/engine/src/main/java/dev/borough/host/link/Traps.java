package dev.borough.host.link;

/** What the checker puts in front of code that may not run. Each always throws, and a library that is probing can catch it. */
@SuppressWarnings("DoNotCallSuggester") // Rewritten code calls them.
public final class Traps {
    private Traps() {}

    public static void spring(String what) {
        throw new SecurityException(what + " is not available to mods");
    }

    public static void absent(String className) {
        throw new NoClassDefFoundError(className + " is not there. If it is an optional mod's, ask mod.isLoaded first");
    }

    public static void noMethod(String method) {
        throw new NoSuchMethodError(method);
    }

    public static void noField(String field) {
        throw new NoSuchFieldError(field);
    }
}
