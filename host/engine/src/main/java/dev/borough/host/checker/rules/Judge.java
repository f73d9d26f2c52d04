package dev.borough.host.checker.rules;

import static java.util.Objects.requireNonNull;

import dev.borough.host.checker.scope.Ancestry;
import dev.borough.host.checker.scope.Member;
import dev.borough.host.checker.scope.Outline;
import dev.borough.host.checker.scope.Platform;
import dev.borough.host.checker.scope.Scope;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Gives a verdict on each thing that one mod's code names. Any thread may ask. */
public final class Judge {
    private static final StructuralRule STRUCTURAL = new StructuralRule();

    /**
     * A call to a mod's own interface can land in a method that the receiver inherits from the JDK. Of all that may be
     * extended, only these have methods for which that matters.
     */
    static final List<String> INHERITED = List.of("java/lang/Object", "java/lang/Throwable", "java/util/Collection");

    public final Scope scope;
    private final Gaps gaps;
    private final Map<Member, Verdict> verdicts = new ConcurrentHashMap<>();
    private final Map<String, Optional<Objection>> supertypes = new ConcurrentHashMap<>();

    public Judge(Subject subject, Scope scope) {
        this.scope = scope;
        gaps = new Gaps(subject, scope);
    }

    public Verdict of(Member member) {
        Outline owner = scope.own(member.owner());
        // Most of what a library names is its own, which need not be remembered. Whatever it is, no JDK code runs.
        Integer access = owner == null || owner.isInterface() ? null : owner.members.get(member);
        if (access != null && !STRUCTURAL.mayCover(member)) return new Verdict(owner, access, null, null);
        Verdict verdict = verdicts.get(member);
        if (verdict == null) {
            verdict = decide(member);
            verdicts.put(member, verdict);
        }
        return verdict;
    }

    private Verdict decide(Member member) {
        if (Platform.isHost(member.owner())) return new Verdict(null, 0, ofType(member.owner()), null);
        Ancestry ancestry = scope.ancestry(member.owner());
        Outline declarer = ancestry.declarerOf(member);
        Objection structural = STRUCTURAL.judge(member, ancestry);
        if (declarer == null) return new Verdict(null, 0, structural != null ? structural : missing(member), null);
        int access = declarer.accessOf(member);
        if (structural != null) return new Verdict(declarer, access, structural, null);
        if (declarer.isJdk()) return inJdk(member, declarer);
        if (declarer.isInterface() && member.isMethod() && (access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) == 0) {
            for (String name : INHERITED) {
                Outline type = requireNonNull(scope.find(name));
                int inherited = type.accessOf(member);
                if (inherited >= 0
                        && (inherited & Opcodes.ACC_PUBLIC) != 0
                        && !inJdk(member, type).runsAsItIs()) return inJdk(member, type);
            }
        }
        boolean isHidden = declarer.scope != scope && (access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) == 0;
        return new Verdict(declarer, access, isHidden ? missing(member) : null, null);
    }

    private Verdict inJdk(Member member, Outline declarer) {
        Member declared = member.in(declarer.name);
        return new Verdict(
                declarer,
                declarer.accessOf(member),
                AllowList.judge(declared, scope.ancestry(declarer.name)),
                Substitute.of(declared));
    }

    /** For a member that is not there, or not in the form that the code takes it for. */
    public Objection missing(Member member) {
        return gaps.ofMember(member, scope.ancestry(member.owner()));
    }

    /** For a class that is only named. */
    public @Nullable Objection ofType(String name) {
        if (Platform.isHost(name)) return Objection.toHost("refers to " + name.replace('/', '.'));
        return scope.find(name) == null ? gaps.ofClass(name) : null;
    }

    /** For a class that is extended, or an interface that a class or a lambda implements. */
    public Optional<Objection> ofSupertype(String name) {
        return supertypes.computeIfAbsent(
                name,
                key -> scope.ancestry(key).types().stream()
                        .filter(type -> !type.isJdk())
                        .flatMap(type -> type.supertypes.stream())
                        .collect(Collectors.toCollection(() -> new LinkedHashSet<>(List.of(key))))
                        .stream()
                        .filter(type -> Platform.isJdk(type) && scope.find(type) != null)
                        .flatMap(type -> AllowList.judgeSupertype(scope.ancestry(type)).stream())
                        .findFirst());
    }

    /** Whether a look-up by name may find a class: the JDK's must be open, and the host's never are. */
    public boolean mayName(String name) {
        Outline type = scope.find(name);
        return type != null && (!type.isJdk() || AllowList.isOpen(name));
    }
}
