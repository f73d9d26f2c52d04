package dev.borough.host.checker.rules;

import dev.borough.host.problem.Code;

/**
 * Why some code may not run.
 *
 * @param deed completes "mod x ...", such as "destroys an entity outside a command buffer"
 * @param mayBeOptional whether it is only that a class is absent, of which nothing says that it should be there
 */
public record Objection(Code code, String deed, String fix, boolean mayBeOptional) {
    public Objection(Code code, String deed, String fix) {
        this(code, deed, fix, false);
    }

    public static Objection toHost(String deed) {
        return new Objection(
                Code.HOST_INTERNALS,
                deed + ", which is internal to the host",
                "use only dev.borough.api: implement Mod, and reach the city through its ModContext");
    }

    /** The others refuse a mod only in its own code, and are trapped in its libraries. */
    public boolean refusesAnywhere() {
        return code != Code.FORBIDDEN_API && code != Code.NONDETERMINISTIC_API && code != Code.MISSING_MEMBER;
    }
}
