package dev.borough.host.checker.rules;

import dev.borough.host.checker.scope.Outline;
import org.jspecify.annotations.Nullable;

/**
 * What becomes of a member that code names. With both an objection and a substitute, a mod's own code is refused, and a
 * library gets the substitute.
 *
 * @param declarer null if the member is not there
 */
public record Verdict(
        @Nullable Outline declarer,
        int access,
        @Nullable Objection objection,
        @Nullable Substitute substitute) {
    public boolean isTrapped() {
        return objection != null && substitute == null;
    }

    public boolean runsAsItIs() {
        return objection == null && substitute == null;
    }
}
