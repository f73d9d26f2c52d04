package dev.borough.host.link;

/** What the checker puts in front of a bundled library's use of something that mods may not use. */
public final class Traps {
    private Traps() {}

    /** Always throws. A library that is only probing can catch it and go on. */
    @SuppressWarnings("DoNotCallSuggester") // Only rewritten code calls it.
    public static void spring(String what) {
        throw new SecurityException(what + " is not available to mods");
    }

    /** Always throws. It stands before each use of a class that a mod names and cannot see. */
    @SuppressWarnings("DoNotCallSuggester") // Only rewritten code calls it.
    public static void absent(String className) {
        throw new NoClassDefFoundError(className + " is not there. If it is an optional mod's, ask mod.isLoaded first");
    }
}
