package dev.borough.host.checker;

import dev.borough.host.problem.Code;

/**
 * Why some code may not run.
 *
 * @param deed completes "mod x ...", such as "destroys an entity outside a command buffer"
 */
record Objection(Code code, String deed, String fix) {
    /** The others refuse a mod only in its own code, and are trapped in its libraries. */
    boolean refusesAnywhere() {
        return code != Code.FORBIDDEN_API && code != Code.NONDETERMINISTIC_API;
    }
}
