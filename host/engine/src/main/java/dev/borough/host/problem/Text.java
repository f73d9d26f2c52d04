package dev.borough.host.problem;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** Wording that every layer's messages share. */
public final class Text {
    private static final int LONGEST_QUOTE = 120;

    private static final int STEM = 6;

    private Text() {}

    /** Spells out the characters with which a mod's or a file's text could forge a line or steer a terminal. */
    public static String printable(String text) {
        StringBuilder safe = new StringBuilder();
        text.codePoints().forEach(c -> {
            switch (Character.getType(c)) {
                case Character.CONTROL, Character.FORMAT, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                    safe.append(c == '\n' ? "\\n" : String.format("\\u%04x", c));
                default -> safe.appendCodePoint(c);
            }
        });
        return safe.toString();
    }

    public static String quote(String text) {
        return "\"" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "\"";
    }

    /** Such as "1 site" or "12,000 sites". */
    public static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    /** Why a file could not be read or written, without the JDK's class names. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) return "there is no such file or folder";
        if (failure instanceof AccessDeniedException) return "permission is denied";
        if (failure instanceof FileSystemException system && system.getReason() != null) return system.getReason();
        return Objects.requireNonNullElse(
                failure.getMessage(), failure.getClass().getSimpleName());
    }

    /** The fix for an unknown name: the nearest known one if any is near, and otherwise the choices or {@code orElse}. */
    public static String suggest(String unknown, Collection<String> known, String orElse) {
        return nearest(unknown, known)
                .map(name -> "did you mean " + quote(name) + "?")
                .orElseGet(() -> known.isEmpty() || known.size() > 12
                        ? orElse
                        : "use one of " + known.stream().sorted().collect(joining(", ")));
    }

    /** The known name that an unknown one is likely a slip for. */
    public static Optional<String> nearest(String unknown, Collection<String> known) {
        if (unknown.length() > LONGEST_QUOTE) return Optional.empty();
        String wanted = unknown.toLowerCase(Locale.ROOT);
        int allowed = Math.max(1, Math.min(3, localName(wanted).length() / 3));
        ToIntFunction<String> distance = name -> {
            String candidate = name.toLowerCase(Locale.ROOT);
            if (localName(wanted).equals(localName(candidate))) return 1;
            boolean sharesStem =
                    !wanted.contains(":") && wanted.length() > STEM && wanted.regionMatches(0, candidate, 0, STEM);
            return Math.min(edits(wanted, candidate), sharesStem ? allowed : 99);
        };
        return known.stream()
                .filter(name -> distance.applyAsInt(name) <= allowed)
                .min(Comparator.comparingInt(distance).thenComparing(Comparator.naturalOrder()));
    }

    private static String localName(String id) {
        return id.substring(id.indexOf(':') + 1);
    }

    /** Insertions, deletions, replacements and swaps of neighbours. */
    private static int edits(String a, String b) {
        if (Math.abs(a.length() - b.length()) > 3) return 99;
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
