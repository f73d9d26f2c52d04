package dev.borough.host.checker.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.borough.host.checker.scope.Member;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** One of the two lists of the JDK's members. A class's lines are split into words only once a mod names it. */
final class Listing {
    /**
     * @param type a class, or a package with {@code /*}
     * @param words its members; none stands for the class as a whole
     * @param how what follows {@code ->}
     */
    record Line(String heading, String type, String words, String how) {
        List<String> members() {
            return words.isEmpty() ? List.of() : List.of(words.split(" "));
        }
    }

    final List<Line> lines = new ArrayList<>();
    private final Map<String, List<Line>> byType = new HashMap<>();
    private final Map<String, Map<String, Line>> byMember = new ConcurrentHashMap<>();

    private Listing() {}

    static Listing read(String resource) {
        Listing listing = new Listing();
        try (InputStream in = requireNonNull(Listing.class.getResourceAsStream(resource))) {
            String heading = "";
            for (String line : new String(in.readAllBytes(), UTF_8).lines().toList()) {
                if (line.startsWith("[")) heading = line.substring(1, line.length() - 1);
                else if (!line.isEmpty() && !line.startsWith("#")) listing.add(heading, line);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return listing;
    }

    private void add(String heading, String text) {
        int arrow = text.indexOf(" -> ");
        String[] parts = (arrow < 0 ? text : text.substring(0, arrow)).split(" ", 2);
        String type = parts[0].replace('.', '/');
        if (type.endsWith("/")) {
            for (String name : parts[1].split(" ", -1)) add(new Line(heading, type + name, "", ""));
        } else {
            add(new Line(heading, type, parts.length > 1 ? parts[1] : "", arrow < 0 ? "" : text.substring(arrow + 4)));
        }
    }

    private void add(Line line) {
        lines.add(line);
        byType.computeIfAbsent(line.type, key -> new ArrayList<>()).add(line);
    }

    List<Line> linesOf(String type) {
        return byType.getOrDefault(type, List.of());
    }

    /** The line that names this overload, or else the name, or else all of its class's members. */
    @Nullable
    Line find(Member member) {
        if (!byType.containsKey(member.owner())) return null;
        Map<String, Line> members = byMember.computeIfAbsent(member.owner(), type -> {
            Map<String, Line> all = new HashMap<>();
            for (Line line : linesOf(type)) line.members().forEach(word -> all.put(word, line));
            return all;
        });
        return members.getOrDefault(overloadOf(member), members.getOrDefault(nameOf(member), members.get("*")));
    }

    static String nameOf(Member member) {
        return member.isConstructor() ? "new" : member.name();
    }

    /** Such as {@code new(Writer,boolean)}. */
    static String overloadOf(Member member) {
        if (!member.isMethod()) return member.name();
        StringJoiner overload = new StringJoiner(",", nameOf(member) + "(", ")");
        for (Type type : Type.getArgumentTypes(member.descriptor()))
            overload.add(type.getClassName().substring(type.getClassName().lastIndexOf('.') + 1));
        return overload.toString();
    }
}
