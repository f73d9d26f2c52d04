package dev.borough.host.checker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.borough.host.problem.Code;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What mods may use of the JDK, from {@code allow-list.txt}, which explains its own format. */
final class AllowList implements Rule {
    /** What the list says of some members: nothing against them, or a code and the way to do it instead. */
    private record Verdict(@Nullable Code code, String what, String fix) {}

    private static final Verdict ALLOWED = new Verdict(null, "", "");
    private static final Verdict UNLISTED = new Verdict(
            Code.FORBIDDEN_API, "which mods may not use", "use the mod API and the parts of the JDK that only compute");

    private final Map<String, Verdict> verdicts = new HashMap<>();

    AllowList() {
        try (InputStream in = requireNonNull(AllowList.class.getResourceAsStream("allow-list.txt"))) {
            Verdict verdict = ALLOWED;
            for (String line : new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .map(String::strip)
                    .toList()) {
                if (line.startsWith("[")) {
                    verdict = heading(line.substring(1, line.length() - 1));
                } else if (!line.isEmpty() && !line.startsWith("#")) {
                    for (String pattern : patterns(line)) verdicts.put(pattern, verdict);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Verdict heading(String text) {
        if (text.equals("allow")) return ALLOWED;
        String[] parts = text.split(" \\| ", -1);
        return new Verdict(Code.valueOf(parts[0].toUpperCase(Locale.ROOT).replace('-', '_')), parts[1], parts[2]);
    }

    /** The first word is a prefix for each of the others. */
    private static List<String> patterns(String line) {
        List<String> words = List.of(line.split(" +"));
        return words.size() == 1
                ? words
                : words.stream().skip(1).map(word -> words.get(0) + word).toList();
    }

    Set<String> patterns() {
        return verdicts.keySet();
    }

    /**
     * A member is judged in the nearest JDK classes that have it: the owner, or the JDK supertypes of a mod's class. A
     * mod's class that declares the member itself answers for it, since its code is checked in turn.
     */
    @Override
    public Optional<Objection> judge(Member member, List<Outline> ancestry) {
        if (ancestry.isEmpty())
            return Platform.isJdk(member.owner()) ? objection(member, member.owner()) : Optional.empty();
        Outline owner = ancestry.get(0);
        if (member.name().equals("<init>") || owner.members().contains(member.signature())) {
            return owner.isPlatform() ? objection(member, owner.name()) : Optional.empty();
        }
        return ancestry.stream()
                .filter(type -> type.isPlatform() && type.members().contains(member.signature()))
                .limit(owner.isPlatform() ? 1 : Long.MAX_VALUE)
                .flatMap(declarer ->
                        objection(member, owner.isPlatform() ? owner.name() : declarer.name(), declarer.name())
                                .stream())
                .findFirst()
                .or(() -> owner.isPlatform() && isPolymorphic(owner)
                        ? objection(member, owner.name())
                        : Optional.empty());
    }

    /** Their methods link whatever the descriptor. */
    private static boolean isPolymorphic(Outline owner) {
        return Platform.packageOf(owner.name()).equals("java/lang/invoke");
    }

    /** @param types the class that is named, then the one that declares the member, if that is another */
    private Optional<Objection> objection(Member member, String... types) {
        Verdict verdict = verdict(member, types);
        if (verdict.code == null) return Optional.empty();
        Member shown = new Member(types[0], member.name(), member.descriptor());
        return Optional.of(new Objection(verdict.code, "uses " + shown + ", " + verdict.what, verdict.fix));
    }

    /** The most specific line wins: by descriptor, by name, by class, by package. */
    private Verdict verdict(Member member, String... types) {
        String parameters = member.descriptor().substring(0, member.descriptor().indexOf(')') + 1);
        List<String> keys = new ArrayList<>();
        for (String type : types)
            keys.addAll(List.of(type + "." + member.name() + parameters, type + "." + member.name()));
        if (Platform.isApi(types[0]) && keys.stream().noneMatch(verdicts::containsKey)) return ALLOWED;
        for (String name = types[0]; ; name = name.substring(0, name.lastIndexOf('$'))) {
            keys.add(name);
            if (name.lastIndexOf('$') < 0) break;
        }
        if (types[0].endsWith("Exception") || types[0].endsWith("Error")) keys.add(Platform.packageOf(types[0]) + "/!");
        keys.add(Platform.packageOf(types[0]) + "/*");
        return keys.stream()
                .map(verdicts::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(UNLISTED);
    }
}
