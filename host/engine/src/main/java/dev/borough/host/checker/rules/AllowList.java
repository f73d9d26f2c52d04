package dev.borough.host.checker.rules;

import dev.borough.host.checker.scope.Ancestry;
import dev.borough.host.checker.scope.Member;
import dev.borough.host.checker.scope.Outline;
import dev.borough.host.checker.scope.Platform;
import dev.borough.host.problem.Code;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** What mods may use of the JDK, from {@code allow-list.txt}, which explains its own format. */
final class AllowList {
    static final Listing LISTING = Listing.read("allow-list.txt");
    private static final String UNLISTED =
            "forbidden-api | which mods may not use | use the mod API and the parts of the JDK that only compute";

    private AllowList() {}

    static boolean allows(Listing.Line line) {
        return line.heading().startsWith("allow");
    }

    static boolean extendable(Listing.Line line) {
        return line.heading().startsWith("extend");
    }

    /** Whether anything of a class may be used. */
    static boolean isOpen(String type) {
        return LISTING.linesOf(type).stream().anyMatch(AllowList::allows);
    }

    /** The line for a member in the class that declares it. In an open class, an override goes by what it overrides. */
    static Listing.@Nullable Line lineOf(Member member, Ancestry ancestry) {
        Listing.Line own = LISTING.find(member);
        if (own != null || !member.isMethod() || member.isConstructor() || !isOpen(member.owner())) return own;
        return ancestry.types().stream()
                .filter(type -> (type.accessOf(member) & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) == 0)
                .map(type -> LISTING.find(member.in(type.name)))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    static @Nullable Objection judge(Member member, Ancestry ancestry) {
        Listing.Line line = lineOf(member, ancestry);
        if (line != null && allows(line)) return null;
        return objection(
                "uses " + member,
                line != null ? line.heading() : reasonFor(member.owner()).orElse(UNLISTED));
    }

    /** An interface without code of its own gives whoever implements it nothing. */
    static Optional<Objection> judgeSupertype(Ancestry ancestry) {
        String name = ancestry.types().get(0).name;
        boolean isEmpty = ancestry.types().get(0).isInterface()
                && ancestry.types().stream()
                        .filter(Outline::isInterface)
                        .flatMap(type -> type.members.values().stream())
                        .allMatch(access -> (access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_STATIC)) != 0);
        if (isEmpty || LISTING.linesOf(name).stream().anyMatch(AllowList::extendable)) return Optional.empty();
        return Optional.of(objection(
                "extends " + name.replace('/', '.'),
                reasonFor(name).orElse("forbidden-api | which mods may not extend | hold one in a field instead")));
    }

    /** The heading over a whole class, the class that it is nested in, or its package. */
    static Optional<String> reasonFor(String type) {
        return Stream.of(type, type.replaceFirst("\\$.*", ""), Platform.packageOf(type) + "/*")
                .flatMap(name -> LISTING.linesOf(name).stream())
                .filter(line -> line.words().isEmpty() && !allows(line) && !extendable(line))
                .map(Listing.Line::heading)
                .findFirst();
    }

    static Objection objection(String deed, String heading) {
        String[] parts = heading.split(" \\| ", -1);
        return new Objection(
                Code.valueOf(parts[0].toUpperCase(Locale.ROOT).replace('-', '_')), deed + ", " + parts[1], parts[2]);
    }
}
