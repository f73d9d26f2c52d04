package dev.borough.host.checker.rules;

import static java.util.stream.Collectors.toMap;

import dev.borough.host.checker.scope.Member;
import dev.borough.host.checker.scope.Platform;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What runs in place of a member, in the words of {@code substitutes.txt}. */
public record Substitute(Kind kind, List<String> targets) {
    /** That file explains each. */
    public enum Kind {
        CALL,
        THEN,
        ADD,
        NEW,
        RENAME,
        KEEP
    }

    static final Listing LISTING = Listing.read("substitutes.txt");

    private static Substitute of(Listing.Line line) {
        List<String> words = List.of(line.how().split(" "));
        return new Substitute(Kind.valueOf(words.get(0).toUpperCase(Locale.ROOT)), words.subList(1, words.size()));
    }

    /** For a member in the class that declares it. */
    static @Nullable Substitute of(Member member) {
        Listing.Line line = LISTING.find(member);
        return line == null ? null : of(line);
    }

    /** By the JDK's class, the one that takes its place in this way. */
    public static Map<String, String> classes(Kind kind) {
        return LISTING.lines.stream()
                .filter(line -> of(line).kind == kind)
                .collect(toMap(
                        Listing.Line::type, line -> classOf(of(line).targets.get(0))));
    }

    /** The name, with slashes, of a class as that file gives it. */
    public static String classOf(String written) {
        return (written.startsWith("java.") ? "" : Platform.LINK + "jdk/") + written.replace('.', '/');
    }
}
