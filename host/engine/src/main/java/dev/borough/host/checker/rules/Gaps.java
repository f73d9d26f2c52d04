package dev.borough.host.checker.rules;

import dev.borough.host.checker.scope.Ancestry;
import dev.borough.host.checker.scope.Member;
import dev.borough.host.checker.scope.Outline;
import dev.borough.host.checker.scope.Platform;
import dev.borough.host.checker.scope.Scope;
import dev.borough.host.problem.Code;

/** Objects to what is not there, and says which version is needed. */
final class Gaps {
    private final Subject subject;
    private final Scope scope;

    Gaps(Subject subject, Scope scope) {
        this.subject = subject;
        this.scope = scope;
    }

    Objection ofClass(String name) {
        String deed = "uses " + name.replace('/', '.');
        if (Platform.isApi(name) || Platform.isJdk(name)) return inPlatform(deed, name);
        return scope.neighbourOf(name)
                .map(dependency -> inMod(deed, dependency))
                .orElseGet(() -> new Objection(
                        Code.MISSING_MEMBER,
                        deed + ", which neither it nor a dependency has",
                        "pack that library in the mod's jar, or list the mod that has it under depends in mod.json",
                        true));
    }

    /** It is held against the nearest type that is not the mod's own, which is the one that may have changed. */
    Objection ofMember(Member member, Ancestry ancestry) {
        if (ancestry.types().isEmpty()) return ofClass(member.owner());
        String deed = "uses "
                + (member.isMethod() ? member + Listing.overloadOf(member).replaceFirst("^[^(]*", "") : member);
        Outline owner = ancestry.types().get(0);
        Outline type = member.isConstructor()
                ? owner
                : ancestry.types().stream()
                        .filter(other -> other.scope != scope && !other.isJdk())
                        .findFirst()
                        .orElse(owner);
        Objection objection = type.scope == null ? inPlatform(deed, type.name) : inMod(deed, type.scope);
        return new Objection(objection.code(), objection.deed(), objection.fix(), !ancestry.isWhole());
    }

    private Objection inPlatform(String deed, String type) {
        if (Platform.isApi(type)) return lacking(deed, "mod API", subject.api(), subject.apiRange(), "Borough");
        return AllowList.reasonFor(type)
                .map(reason -> AllowList.objection(deed, reason))
                .orElseGet(() -> new Objection(
                        Code.MISSING_MEMBER,
                        deed + ", which Java " + Runtime.version().feature() + " lacks",
                        "run Borough on the Java that the mod was built with, or build the mod with --release 17"));
    }

    private Objection inMod(String deed, Scope other) {
        if (other.mod.equals(subject.mod()))
            return new Objection(
                    Code.MISSING_MEMBER, deed + ", which its own classes lack", "build it again, from clean");
        return lacking(deed, other.mod, other.version, subject.ranges().getOrDefault(other.mod, "*"), other.mod);
    }

    private Objection lacking(String deed, String provider, String version, String range, String product) {
        String asked = range.equals("*") ? "" : " (it asks for " + provider + " " + range + ")";
        return new Objection(
                Code.MISSING_MEMBER,
                deed + ", which " + provider + " " + version + " lacks",
                "install the version of " + product + " that " + subject.mod() + " " + subject.version()
                        + " was built against" + asked + ", or build it again against " + version);
    }
}
