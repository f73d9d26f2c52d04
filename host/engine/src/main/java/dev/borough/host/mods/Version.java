package dev.borough.host.mods;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.semver4j.Semver;

/** A mod's version: semantic, though it may have a {@code v} and lack its last parts. */
public record Version(String text, Semver semver) implements Comparable<Version> {
    static final String SUFFIX = "(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?";
    private static final Pattern FORM =
            Pattern.compile("[vV]?(\\d{1,9})(?:\\.(\\d{1,9}))?(?:\\.(\\d{1,9}))?(" + SUFFIX + ")");

    /** The version of the mod API that this host provides. */
    public static final Version API = parse("0.1.0").orElseThrow();

    static Optional<Version> parse(String text) {
        Matcher form = FORM.matcher(text.strip());
        if (text.length() > 128 || !form.matches()) return Optional.empty();
        String numbers = IntStream.rangeClosed(1, 3)
                .mapToObj(part -> form.group(part) == null ? "0" : String.valueOf(Integer.parseInt(form.group(part))))
                .collect(joining("."));
        return Optional.ofNullable(Semver.parse(numbers + form.group(4)))
                .map(semver -> new Version(text.strip(), semver));
    }

    @Override
    public int compareTo(Version other) {
        return semver.compareTo(other.semver);
    }

    @Override
    public String toString() {
        return text;
    }
}
