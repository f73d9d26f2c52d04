package dev.borough.host.problem;

import java.util.regex.Pattern;

/** Ids of the form {@code <mod id>:<name>}, which name prefabs, components and systems, and so say whose they are. */
public final class Ids {
    /** The engine's own prefix. No mod may take it. */
    public static final String ENGINE = "borough";

    /** The base game, which is every mod's implicit dependency. */
    public static final String BASE = "base";

    public static final String MOD_RULE = "use 1 to 64 lower-case letters, digits, _ and -";
    public static final String NAME_RULE = "use 1 to 128 letters, digits and the signs _ - . /";
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_./-]{1,128}");

    private static final Pattern MOD = Pattern.compile("[a-z0-9_-]{1,64}");

    private Ids() {}

    public static boolean isMod(String text) {
        return MOD.matcher(text).matches();
    }

    public static boolean isName(String text) {
        return NAME.matcher(text).matches();
    }

    /** An id without a colon is one of the given mod's own. */
    public static String qualify(String mod, String id) {
        return id.indexOf(':') < 0 ? mod + ":" + id : id;
    }

    public static String modOf(String id) {
        return id.substring(0, Math.max(0, id.indexOf(':')));
    }

    public static String nameOf(String id) {
        return id.substring(id.indexOf(':') + 1);
    }
}
