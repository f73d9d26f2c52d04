package dev.borough.host.mods;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A range of versions in npm's notation. It is checked here first, because semver4j drops the parts that it cannot read. */
record Range(String text) {
    private static final String PART = "(?:0|[1-9]\\d{0,8}|[xX*])";
    private static final String PARTIAL = "v?" + PART + "(?:\\." + PART + "(?:\\." + PART + Version.SUFFIX + ")?)?";
    private static final String SIMPLE = "(?:[<>]=?|[=~^])?" + PARTIAL;
    private static final Pattern ALTERNATIVE =
            Pattern.compile(PARTIAL + " - " + PARTIAL + "|" + SIMPLE + "(?: " + SIMPLE + ")*");

    static final Range ANY = new Range("*");

    static Optional<Range> parse(String written) {
        if (written.length() > 256) return Optional.empty();
        String tidy = written.strip().replaceAll("\\s+", " ").replaceAll("([<>=~^]) ", "$1");
        if (tidy.isEmpty()) return Optional.of(ANY);
        boolean valid = Stream.of(tidy.split(" ?\\|\\| ?", -1)).allMatch(ALTERNATIVE.asMatchPredicate());
        return valid ? Optional.of(new Range(tidy)) : Optional.empty();
    }

    /** A snapshot or other pre-release is in a range like any version. */
    boolean holds(Version version) {
        return equals(ANY) || version.semver().satisfies(text, true);
    }

    /** Such as "trees 1.1 or later". */
    String describe(String mod) {
        if (equals(ANY)) return mod;
        return mod + " " + (text.matches(">=[^ |]+") ? text.substring(2) + " or later" : text);
    }
}
